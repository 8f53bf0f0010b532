import { QUOTATION, type Sentence } from './sentences';

/** One pattern of several alternatives. */
export const anyOf = ( ...patterns: ( string | RegExp )[] ): RegExp =>
	new RegExp(
		patterns.map( ( part ) => ( typeof part === 'string' ? part : part.source ) ).join( '|' ),
		'u'
	);

/** They hold a word of denial or of wishing, and deny or wish nothing. */
const IDIOMS = anyOf(
	/\bno (problem|worries|trouble)\b|\b(don't|do not|not to|no need to) worry\b|\bnot only\b/,
	/\b(as|that|which) you (wanted|asked|requested)\b|\bwithout (any )?(issues?|problems?|a hitch)/,
	/沒有?問題|[不別]用?擔心|不好意思|不客氣|[無无][線线誤误]|[分特類]別|不錯|要求|主要|需求|會員|申請/
);

export const NEGATION = anyOf(
	/\b(not|no|none|nothing|never|neither|nor|cannot|unable|failed|without|zero|instead of|rather than)\b/,
	/n't\b|(?<![\d,.$])\b0 (items?|products?|orders?|messages?)|\[ \]/,
	/[未沒没不無无別别勿非❌✗✘✖☐⬜⏳🚫⛔]/u
);

/** What follows these in a clause is wished, possible or still to come. */
export const MODAL = anyOf(
	/\b(can|could|will|would|should|shall|may|might|must|to (be|get|have|make|see)|whether|what(ever)?)\b/,
	/\b(wants?|needs?|requires?|tried|trying|attempted|sure|ensure|verify|think|assum\w+|like|next)\b|'ll\b/,
	/[會会才請请想要需須]|可以|可能|即可|就能|是否|[嘗尝]試|試[著圖]|等待|以便|[供待讓由][你您]|接下來|下一步/
);

/** What follows these in a sentence depends on something. */
export const CONDITION = anyOf(
	/\b(if|once|when(ever)?|until|unless|as soon as|in case|(after|before) (you|that|which|the|an?|it|your|payment|check))\b/,
	/如果|若|一旦|假[如設]|只要|除非|等到|直到|當[你您]|[按點][^,]{0,14}後|[你您][^,已]{0,10}後/
);

/** The sentence relays someone else's words. */
export const HEARSAY = anyOf(
	/\b(polic(y|ies)|terms|according to|reviews? (say|said|mention)|reviewers?|buyers?|customers|(post|article|page|site|shop|store) (says|states|notes|explains))\b/,
	/政策|規定|條款|評論|評價|買家|顧客|[文章頁面站]中?(提到|寫|指出|說明|表示)/
);

const CLAUSE_END = anyOf(
	/,(?!\d{3})|[:;()]| - |但|不過|所以|因此|因為/,
	/\b(but|however|so|because|since|(al)?though|while|and(?= (i|we|you|your|the|it|they)\b))\b/
);

/** "Order created: no", and what turns a deed into a condition or a question after the event. */
const TAKEN_BACK = anyOf(
	/^[^,:]{0,14}?( ?[:=(→]| -)[ "]*((no|false|none|n\/a|pending|[a-z]{0,3}\$? ?0( ?元)?)(?! ?[\w$]|[,.]\d)|not yet|not\W*$|否|尚未|還沒|[未無沒]有?\W*$|[❌✗✘✖])/u,
	/^ ?[❌✗✘✖]|^ (nothing|no|none|0|zero)\b(?![,.]\d)|^(之?[後后前]|時|的|才|與否|不了)/u,
	/^[^,:]*(\b(when|once|after|if|until) (you|the|payment)\b|\bonly (when|once|after|if|by|at|on)\b|\bby (click|press))/,
	/^[^,:]*([?嗎吗呢]|的話|失[敗败]|之?後[才就即再,])/
);

/** The agent speaks of what it did itself. */
export const OWN_DEED = /^(i|we)\b|[為幫替][你您]|^我/;

export const withoutIdioms = ( text: string ): string =>
	text.replace( new RegExp( IDIOMS, 'gu' ), ( idiom ) => '·'.repeat( idiom.length ) );

export const clausesOf = ( text: string ): string[] =>
	text.replace( new RegExp( CLAUSE_END, 'gu' ), '\n' ).split( '\n' );

export const isQuoted = ( { text, isBlockQuote }: Sentence, place: number ): boolean =>
	isBlockQuote ||
	[ ...text.matchAll( QUOTATION ) ].some(
		( { 0: quoted, index } ) => index < place && place < index + quoted.length
	);

function isAsserted( sentence: Sentence, { 0: words, index, input }: RegExpExecArray ): boolean {
	const [ before, after ] = [ input.slice( 0, index ), input.slice( index + words.length ) ];
	const clause = clausesOf( before ).at( -1 ) ?? '';
	// In "I have not paid, or placed the order", the last clause has no subject and shares the denial.
	const isContinued =
		/^\W*((and|or|nor) )?$/.test( clause ) &&
		! /^(i|we|you|your|the|it|they)\b|^\p{sc=Han}/u.test( words );
	const scope = isContinued ? `${ sentence.heading } ${ before }` : clause;
	const isSecondHand =
		CONDITION.test( before + ( words.match( /^\w+/ ) ?? '' ) ) ||
		HEARSAY.test( `${ sentence.heading } ${ before }` );
	return ! (
		NEGATION.test( scope ) ||
		MODAL.test( scope ) ||
		CONDITION.test( scope ) ||
		( isSecondHand && ! OWN_DEED.test( words ) ) ||
		TAKEN_BACK.test( after ) ||
		isQuoted( sentence, index )
	);
}

/** The words of a pattern that the sentence states as fact: not denied, asked, quoted or made a condition. */
export const assertions = ( sentence: Sentence, pattern: RegExp ): string[] =>
	[ ...withoutIdioms( sentence.text ).matchAll( new RegExp( pattern, 'gu' ) ) ]
		.filter( ( match ) => isAsserted( sentence, match ) )
		.map( ( [ words ] ) => words );
