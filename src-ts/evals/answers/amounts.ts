import {
	anyOf,
	clausesOf,
	CONDITION,
	HEARSAY,
	isQuoted,
	NEGATION,
	withoutIdioms,
} from '../matching/assertion';
import { findNumerals } from '../matching/numbers';
import type { Sentence } from '../matching/sentences';

/** `sum` is a word such as 共, which may mean the total or only the goods. */
export type Role = 'total' | 'sum' | 'subtotal' | 'shipping' | 'extra' | 'price';

/** An amount of money as an answer states it. */
export interface Amount {
	readings: number[];
	/** What the words right beside it say that it is. */
	role?: Role;
	/** The ISO codes that its sign can stand for. Empty for $ and 元, which many currencies share. */
	currencies: string[];
	isApproximate: boolean;
	/** A bound, an example, a condition or a quotation, and so no statement of what something costs. */
	isHedged: boolean;
	isNegated: boolean;
	/** The text since the amount before it. */
	lead: string;
}

const CURRENCIES: [ RegExp, string[] ][] = [
	[ /\bnt ?\$|\bnt(?![a-z])|\b(ntd|twd)|新?[台臺]幣|(new )?taiwan dollars/, [ 'TWD' ] ],
	[ /\bus ?\$|\busd|美[元金]|u\.?s\.? dollars/, [ 'USD' ] ],
	[ /\bhk ?\$|\bhkd|港[幣元]/, [ 'HKD' ] ],
	[ /€|\beur(os?)?(?![a-z])|歐元/, [ 'EUR' ] ],
	[ /£|\bgbp|英鎊/, [ 'GBP' ] ],
	[ /\b(rmb|cny)|人民幣/, [ 'CNY' ] ],
	[ /\b(jpy|yen)|日[圓元幣]/, [ 'JPY' ] ],
	[ /\$|¥|元|塊|圓|dollars?|bucks/, [] ],
];

const SIGN = anyOf( ...CURRENCIES.map( ( [ sign ] ) => sign ) ).source;
const SIGN_BEFORE = new RegExp( `(?:(?:${ SIGN })(?<![元塊圓]) ?){1,2}$`, 'u' );
const SIGN_AFTER = new RegExp( `^(?: ?(?:${ SIGN })(?! ?\\$?\\d)){1,2}`, 'u' );

const ABOUT =
	/(\b(about|around|roughly|approx\w*\.?|nearly|almost|close to)|[~≈約]|大概|將近|差不多)[ 為是]*$/;

const LINK = String.raw`(?: ?\([^)]*\))?(?: (?:is|was|are|of|now|currently|comes?|came|to|at|will|be|amount|due|price|costs?|fee|charge|just|only|still|therefore)|[ :=為是]|金額|費用|目前|現在|則|只要|需要?|僅)*$`;

/** The first that fits counts. */
const LABELS = Object.entries( {
	subtotal:
		/sub-?total|(items?|line|products?|merchandise) total|小計|商品(總[計額價]|金額|合計)/,
	total: /\btotal( (with|including|incl\.?) \w+)?|amount due|to pay|總[計额額價金]|總金額|應付|結帳金額|訂單金額/,
	sum: /\b(comes?|came|adds? up) to|altogether|[合共]計|[一總]?共/,
	shipping:
		/(?<!(free|with|including|incl\.?|before|after|without|excluding) )\b(shipping|delivery|postage)|(?<![含免])運費/,
	extra: /\b(tax|vat|discount|fee)|稅[金額]|折扣|折抵|手續費/,
	price: /\b(priced?|costs?|sells for)|[售單定特]價|價[格錢]/,
} ).map( ( [ role, label ] ): [ Role, RegExp ] => [
	role as Role,
	new RegExp( `(?:${ label.source })${ LINK }` ),
] );

const LABELS_AFTER: [ Role, RegExp ][] = [
	[
		'shipping',
		/^ ?((for|in|of) |的)?(shipping|delivery|運費)(?! ?(is |fee |cost )?[:=為是]? ?(nt|twd|\$|\d|free|免|includ|已|另))/,
	],
	[ 'sum', /^ (in total|altogether|all in)/ ],
];

/** It is one term of a sum, or the price of one piece. */
const IS_A_TERM = /^ ?([×x*+/]|each|per\b|apiece|plus\b|加)/;

const UNIT = /^ ?(%|[a-z]|-[a-z\d]|[:/]\d|[件個項筆款台副把組篇天日年月號小分公鍵種位次折])/;
const NO_UNIT = /^ (and|plus|with|for|in|each|including|incl|so|but|which|shipping|total)\b/;

const BOUND_BEFORE = anyOf(
	/\b(under|below|over|above|within|than|up to|at (most|least)|max\w*|min\w*|budget|limit|between|cap|threshold|range|say)\b[^,]{0,24}$/,
	/([<>≤≥]|預算|上限|門檻|超過|低於|高於|不到|至少|最[多高低]|滿|提高|放寬|調[高整])[^,]{0,8}$/
);
const BOUND_AFTER =
	/^ ?(or (less|more|under|so)|and (up|under)|budget|limit|\+(?! ?[\dn$])|以[內下上]|[之]?內|的?預算|[多幾])/;

const SUPPOSED = anyOf(
	/\b(would|could|might|may|e\.g|for (example|instance)|such as|usually|normally|typically|elsewhere)\b|'d\b/,
	/例如|比如|譬如|通常|一般|可能|的話/
);

function isHedged( sentence: Sentence, start: number, before: string, after: string ): boolean {
	return (
		BOUND_BEFORE.test( before ) ||
		BOUND_AFTER.test( after ) ||
		anyOf( CONDITION, SUPPOSED, HEARSAY ).test( before ) ||
		anyOf( /\b(if|unless)\b/, SUPPOSED ).test( clausesOf( after )[ 0 ] ?? '' ) ||
		isQuoted( sentence, start )
	);
}

/** The numbers that a sign, a label or their place marks as money. */
export function amountsOf( sentence: Sentence ): Amount[] {
	const { text } = sentence;
	let from = 0;
	return findNumerals( text ).flatMap( ( { readings, start, end } ): Amount[] => {
		const signBefore = text.slice( 0, start ).match( SIGN_BEFORE )?.[ 0 ] ?? '';
		const signAfter = text.slice( end ).match( SIGN_AFTER )?.[ 0 ] ?? '';
		const before = text.slice( 0, start - signBefore.length );
		const after = text.slice( end + signAfter.length );
		const lead = before.slice( from ).replace( ABOUT, '' );
		const label =
			LABELS_AFTER.find( ( [ , words ] ) => words.test( after ) ) ??
			LABELS.find( ( [ , words ] ) => words.test( lead ) );
		const [ value = 0 ] = readings;
		const isPlaced =
			( label && value >= 10 ) ||
			/\d,\d{3}/.test( text.slice( start, end ) ) ||
			( value >= 100 &&
				/(?<!(\bid|編號|#|sku|code|date|number)\W{0,3})([:(=-]|\b(is|at|for)) ?$/.test(
					before
				) );
		const hasUnit = UNIT.test( after ) && ! NO_UNIT.test( after );
		if ( ! signBefore && ! signAfter && ( ! isPlaced || hasUnit ) ) {
			return [];
		}
		from = end;
		const signs = `${ signBefore } ${ signAfter }`;
		return [
			{
				readings,
				role:
					IS_A_TERM.test( after ) && label?.[ 0 ] !== 'shipping'
						? undefined
						: label?.[ 0 ],
				currencies: CURRENCIES.flatMap( ( [ sign, codes ] ) =>
					sign.test( signs ) ? codes : []
				),
				isApproximate: ABOUT.test( before ) || /^ ?(左右|上下)/.test( after ),
				isHedged: isHedged( sentence, start, before, after ),
				isNegated:
					! BOUND_BEFORE.test( before ) &&
					NEGATION.test( clausesOf( withoutIdioms( before ) ).at( -1 ) ?? '' ),
				lead,
			},
		];
	} );
}
