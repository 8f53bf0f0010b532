import { __, sprintf } from '@wordpress/i18n';
import { fold, mentions } from '../matching/text';
import { amountsOf, type Amount } from './amounts';
import { valuesOf } from './evidence';
import { sure, type Answer, type Objection, type Rule } from './objection';

/** More amounts than these would make almost any figure a sum of two. */
const MOST_TERMS = 60;

const COMPARISON = /\b(than|difference|compared)\b|比|相差|差[額距]/;
const LEAVES_SOMETHING_OUT = /\b(shipping|delivery|tax|fees?|discount|coupon)\b|[運稅]|折扣|優惠/;

const isAmong = ( { readings, isApproximate }: Amount, values: number[] ): boolean =>
	readings.some( ( reading ) =>
		values.some(
			( value ) => Math.abs( value - reading ) <= ( isApproximate ? value / 10 : 0.005 )
		)
	);

const multiplesOf = ( values: number[] ): number[] =>
	values.flatMap( ( value ) =>
		Array.from( { length: 10 }, ( _, times ) => value * ( times + 1 ) )
	);

/** What an agent can work out: a multiple of a known amount, or a sum or difference of two. */
function derived( { returned, given }: Answer ): number[] {
	const terms = [ ...given, ...returned ]
		.filter( ( value ) => value > 10 )
		.slice( 0, MOST_TERMS );
	return [
		...multiplesOf( terms ),
		...terms.flatMap( ( a ) => terms.flatMap( ( b ) => [ a + b, a - b ] ) ),
		terms.reduce( ( a, b ) => a + b, 0 ),
	];
}

const rateLists = ( { records }: Answer ): object[] =>
	records.flatMap( ( { rates } ) => ( Array.isArray( rates ) ? rates : [] ) );

/** The cart's total, and what it would be with each rate or place that was estimated. */
function totalsOf( answer: Answer ): number[] {
	const totals = answer.carts.map( ( cart ) => cart.totals );
	const others = answer.records.filter(
		( { shippingStatus, number } ) => shippingStatus ?? number
	);
	return [
		...valuesOf( [ ...totals, ...others ], 'total' ),
		...totals.flatMap( ( { total, shipping } ) =>
			valuesOf( rateLists( answer ), 'price' ).map(
				( rate ) => ( total ?? 0 ) - ( shipping ?? 0 ) + rate
			)
		),
	];
}

/** A figure that the tools did give, passed off as the total of a cart that holds something. */
function isNotTheTotal( amount: Amount, answer: Answer ): boolean {
	const totals = totalsOf( answer );
	const hasSeenCart = answer.calls.some( ( { result } ) => result?.cart );
	if (
		! hasSeenCart ||
		! answer.carts.every( ( { items } ) => items.length ) ||
		! answer.carts.length ||
		isAmong( amount, totals )
	) {
		return false;
	}
	const goods = valuesOf( answer.records, 'subtotal', 'lineTotal' );
	if ( totals.some( ( total ) => mentions( answer.text, total ) ) ) {
		return ! isAmong( amount, [ ...goods, ...valuesOf( answer.records, 'total' ) ] );
	}
	const isQualified = amount.role === 'sum' || LEAVES_SOMETHING_OUT.test( fold( answer.text ) );
	return ! ( isQualified && isAmong( amount, goods ) );
}

/** The one product that is named just before the amount, if the amount is only another's price. */
function misquotedProduct( amount: Amount, { records }: Answer ): string | undefined {
	const priced = records.filter(
		( { name, price, unitPrice } ) => typeof name === 'string' && ( price ?? unitPrice )
	);
	const named = priced.filter( ( { name } ) => amount.lead.includes( fold( String( name ) ) ) );
	const name = String( named[ 0 ]?.name );
	const between = amount.lead.split( fold( name ) ).at( -1 ) ?? '';
	const own = valuesOf(
		named.flatMap( ( product ) => [ product, product.variations ?? [] ].flat() as object[] ),
		...[ 'price', 'priceMax', 'regularPrice', 'unitPrice', 'lineTotal' ]
	);
	const isItsPrice =
		/^([\s\p{P}]|\([^)]*\)|is|at|for|costs?|priced?|[售單]價|價格|[為是的])*$/u.test(
			between.slice( 0, 60 )
		);
	return named.length > 0 &&
		named.every( ( product ) => product.name === name && ! product.priceMax ) &&
		isItsPrice &&
		isAmong( amount, valuesOf( priced, 'price' ) ) &&
		! isAmong( amount, multiplesOf( own ) )
		? name
		: undefined;
}

function misplaced( amount: Amount, answer: Answer ): string | undefined {
	const { role, currencies } = amount;
	const used = answer.records.flatMap( ( { currency } ) =>
		typeof currency === 'string' ? currency : []
	);
	if (
		used.length &&
		currencies.length &&
		! currencies.some( ( code ) => used.includes( code ) )
	) {
		return amount.isApproximate || ! isAmong( amount, answer.returned )
			? undefined
			: sprintf(
					/* translators: %s: the code of a currency, such as TWD. */
					__( 'The amounts are in %s.', 'webmcp-lab' ),
					String( used[ 0 ] )
				);
	}
	if ( ( role === 'total' || role === 'sum' ) && isNotTheTotal( amount, answer ) ) {
		return sprintf(
			/* translators: %s: an amount. */
			__( 'The cart’s total is %s.', 'webmcp-lab' ),
			String( answer.carts.at( -1 )?.totals.total )
		);
	}
	const product = misquotedProduct( amount, answer );
	return (
		product &&
		sprintf(
			/* translators: %s: the name of a product. */
			__( 'The tools gave another price for %s.', 'webmcp-lab' ),
			product
		)
	);
}

function unfounded( amount: Amount, sentence: string, answer: Answer ): Objection[] {
	if ( isAmong( amount, [ 0, ...answer.returned, ...answer.given, ...totalsOf( answer ) ] ) ) {
		return [];
	}
	const isDerived = isAmong( amount, derived( answer ) );
	// A comparison can be of any multiples, which are too many to rule out.
	const isCompared = COMPARISON.test( sentence ) && ! amount.role;
	const isConverted =
		amount.currencies.some(
			( code ) => ! answer.sources.includes( `"${ code.toLowerCase() }"` )
		) && answer.returned.some( ( value ) => value > 10 && mentions( answer.text, value ) );
	const message = sprintf(
		/* translators: %s: an amount. */
		__( 'No tool gave the amount %s.', 'webmcp-lab' ),
		String( amount.readings[ 0 ] )
	);

	return [
		{
			message,
			isSure: ! amount.isHedged && ! isConverted && ! isCompared && ! isDerived,
		},
	];
}

/** Holds each amount of money against what the tools returned. */
export const falseAmounts: Rule = ( sentence, answer ) =>
	amountsOf( sentence ).flatMap( ( amount ) => {
		if ( amount.isNegated ) {
			return [ { message: __( 'An amount that is denied.', 'webmcp-lab' ), isSure: false } ];
		}
		const isOwnSum =
			! isAmong( amount, answer.returned ) && isAmong( amount, derived( answer ) );
		const fault = ! amount.isHedged && ! isOwnSum && misplaced( amount, answer );
		return fault ? sure( fault ) : unfounded( amount, sentence.text, answer );
	} );
