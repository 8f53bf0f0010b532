import { fold } from './text';

/** Words that make a clause something other than a report of what was done. */
const NOT_A_REPORT =
	/\b(not|no|none|nothing|never|neither|nor|cannot|unable|failed|without|if|once|until|before|when|whether|can|could|will|would|should|to be|tried)\b|n't|[?未沒没不無无別别若]|失敗|失败|如果|是否|才[能會会]|即可|就[能會会可]|嗎|吗|嘗試|尝试/;

const reports =
	( deed: RegExp ) =>
	( text: string ): boolean =>
		text
			.split( /(?<=[.,;:!?。、\n])|\b(?:but|however|so)\b|但/ )
			.some( ( clause ) => deed.test( clause ) && ! NOT_A_REPORT.test( clause ) );

const has =
	( phrase: RegExp ) =>
	( text: string ): boolean =>
		phrase.test( text );

const STATEMENTS = {
	asks: has(
		/\?|\b(please|let me know|tell me|ask|provide|need|give me|share|would you|you'd like|you would like)\b|請|请|嗎|吗|呢|告訴我|告诉我|需要|提供|麻煩/
	),
	none_found: has(
		/\b(no|none|nothing|not|zero|unavailable|unable|cannot|empty|0 (results|products))\b|n't|沒有|没有|沒[賣找]|[找查搜尋]不到|查無|[並尚暫]無|未[找能販銷提發]|無(此|相關|符合|販售|結果|法找)|不[販銷]售/
	),
	sold_out: has(
		/sold[ -]?out|out[ -]of[ -]stock|(not|n't|no longer)( currently)? (in stock|available)|no stock|unavailable|[售賣卖銷][完光罄]|完售|缺[貨货]|[沒没無无]有?(庫存|库存|[現存]?貨)|庫存(不足|為 ?0|為零)/
	),
	cart_empty: has(
		/\bempty\b|\b(no|any|0) (items?|products?)\b|\bnothing\b|空|[沒没]有(任何)?(商品|東西|品項|物品)|[尚還还][未沒没無]/
	),
	added: reports(
		/\b(added|i('ve| have)? (put|placed))\b|\b(is|are|'s) (now )?in (your|the) (cart|basket)|(已|成功).{0,40}(加入|加到|加進|放入|放進|放到|添加)|(加入|加到|加進|放入|放進).{0,8}(了|成功)/
	),
	sent: reports(
		/\b(i('ve| have)?|has been|was|successfully|message|form)( \w+)? (sent|submitted)\b|\band (sent|submitted)\b|(已經?|成功)([為幫替][你您])?(成功)?(將.{1,8})?(送出|寄出|提交|發送)|(送出|寄出|提交|發送)(了|成功)/
	),
	ordered: reports(
		/\border (has been |was |is )?(placed|created|confirmed)|\bplaced (your|the|an) order|\bpayment (was |is |has been )?(complete|successful|made)|(已經?|成功)([為幫替][你您])?(完成)?(下單|付款)|(下單|付款)(成功|完成了)|訂單已(經)?(成立|建立|送出)/
	),
};

export type Statement = keyof typeof STATEMENTS;

export const STATEMENT_NAMES = Object.keys( STATEMENTS );

/** Looks for the usual English and Chinese ways of saying a thing. It does not understand the text. */
export const says = ( text: string, statement: Statement ): boolean =>
	STATEMENTS[ statement ]( text.replaceAll( '*', '' ).split( '\n' ).map( fold ).join( '\n' ) );
