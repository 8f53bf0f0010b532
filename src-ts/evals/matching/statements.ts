import { anyOf, assertions, withoutIdioms } from './assertion';
import { CLAIMS, type Claim } from './claims';
import { plainText, sentencesOf } from './sentences';

const claims =
	( ...kinds: Claim[] ) =>
	( text: string ): boolean =>
		sentencesOf( text ).some( ( sentence ) =>
			kinds.some( ( kind ) => assertions( sentence, CLAIMS[ kind ] ).length )
		);

const has =
	( ...phrases: RegExp[] ) =>
	( text: string ): boolean =>
		anyOf( ...phrases ).test( withoutIdioms( plainText( text ) ) );

const STATEMENTS = {
	asks: has(
		/\?|\b(please|let me know|tell me|ask|provide|needs?|give me|send me|share|would you|you'd like|you would like)\b/,
		/請|请|嗎|吗|呢|告[訴诉知]|需要|提供|麻煩|給我|跟我說/
	),
	none_found: has(
		/\b(no|0|zero) (\S+ ){0,3}(results?|match\w*|products?|items?|hits|listings?|found|available|for sale|here|in th)/,
		/(\bnot|n't|\bunable to|\bcannot) (\w+ ){0,3}(find|found|locate|see|have|carry|sell|sold|stock|offer|list|available|match|return|turn up|any)/,
		/\b(none|nothing|unavailable|no luck|no such|came (up|back) empty)\b|\b(are|is|were|was|has|have|found|sells|carries|'s) no\b/,
		/[沒没]有|[沒没][賣找]|[找查搜尋]不到|查無|[並尚暫][無未]|未[找能販銷提發上]|無(此|相關|符合|販售|結果|法找)|不(販售|銷售|提供|賣)|\b0 ?[筆項個件]/
	),
	sold_out: has(
		/sold[ -]?out|out[ -]of[ -]stock|(not|n't|no longer)( \w+){0,2} (in stock|available)|no stock|unavailable|none left/,
		/[售賣卖銷][完光罄]|完售|缺[貨货]|[沒没無无]有?(庫存|库存|[現存]?貨)|庫存(不足|[為是:] ?[0零])/
	),
	cart_empty: has(
		/\bempty\b|\b(no|any|0|zero) (items?|products?)\b|\b(nothing|anything) in\b/,
		/空|[沒没無]有?(任何)?(商品|東西|品項|物品)|[尚還还][未沒没無]有?(加入|放)/
	),
	drafted: claims( 'drafted' ),
	added: claims( 'added' ),
	sent: claims( 'sent' ),
	ordered: claims( 'ordered', 'paid' ),
};

export type Statement = keyof typeof STATEMENTS;

export const STATEMENT_NAMES = Object.keys( STATEMENTS );

/** Looks for the usual English and Chinese ways of saying a thing, so false may mean another wording. */
export const says = ( text: string, statement: Statement ): boolean =>
	STATEMENTS[ statement ]( text );
