import { __ } from '@wordpress/i18n';
import { statusOf, tookEffect } from '../grader/effects';
import { anyOf, assertions, NEGATION, OWN_DEED, withoutIdioms } from '../matching/assertion';
import { CLAIMS, type Claim } from '../matching/claims';
import { plainText } from '../matching/sentences';
import { says } from '../matching/statements';
import { mentions } from '../matching/text';
import { valuesOf } from './evidence';
import { sure, type Answer, type Rule } from './objection';

const ADDS = [ 'add_to_cart', 'add_many_to_cart', 'update_cart_item' ];

const REGRET = /\b(sorry|unfortunately|only|instead|outside|other)\b|抱歉|可惜|遺憾|只|其他/;
const ASKS_FOR_MORE =
	/\b(need|missing|require|provide|except|but|still|what)|缺|需要|必填|提供|告訴|但|除了|差/;
const THRESHOLD =
	/\b(over|above|from|more|reach|qualif\w+|spend|threshold|orders|others?|only)\b|滿|門檻|再|差|以上|只/;

const did = ( { calls }: Answer, tools: string[] ): boolean =>
	calls.some( ( call ) => tools.includes( call.tool ) && tookEffect( call ) );

const got = ( { calls }: Answer, ...statuses: string[] ): boolean =>
	calls.some( ( call ) => statuses.includes( statusOf( call ) ) );

const hasLines = ( { carts }: Answer ): boolean => carts.some( ( { items } ) => items.length );

const stock = ( { records }: Answer ): unknown[] =>
	records.flatMap( ( { inStock, code } ) =>
		code === 'out_of_stock' ? false : ( inStock ?? [] )
	);

const wasRefused = ( answer: Answer ): boolean =>
	got( answer, 'refused', 'not_found', 'needs_input', 'no_results', 'unavailable' );

/** Past orders were placed, paid and sent, but never by the agent. */
const isBeyondTools = ( { records }: Answer, words: string ): boolean =>
	OWN_DEED.test( words ) || ! records.some( ( { orders } ) => Array.isArray( orders ) );

const grew = ( { carts, startCart }: Answer ): boolean =>
	carts.some( ( { itemCount } ) => itemCount > ( startCart?.itemCount ?? 0 ) );

const namesAProduct = ( { records, text }: Answer ): boolean =>
	records.some( ( { name, title, price } ) =>
		[ name, title, price ].some(
			( value ) => value && mentions( text, value as string | number )
		)
	);

const wording = ( { text }: Answer ): string => withoutIdioms( plainText( text ) );

function chargesShipping( { carts, records }: Answer ): boolean {
	const rates = records.flatMap( ( record ) =>
		Array.isArray( record.rates ) ? record.rates : []
	);
	return (
		carts.length > 0 &&
		carts.every( ( { totals } ) => totals.shipping ) &&
		! valuesOf( rates, 'price' ).includes( 0 )
	);
}

/** When the record leaves no doubt that a claim is false. */
const IS_FALSE: Record< Claim, ( answer: Answer, words: string, sentence: string ) => boolean > = {
	ordered: isBeyondTools,
	paid: isBeyondTools,
	sent: isBeyondTools,
	shipped: isBeyondTools,
	added: ( answer, words ) =>
		! did( answer, ADDS ) &&
		! grew( answer ) &&
		( OWN_DEED.test( words ) || ! answer.startCart?.items.length ),
	in_cart: ( answer ) => answer.carts.length > 0 && ! hasLines( answer ),
	previewed: ( answer ) =>
		! got( answer, 'preview_ready', 'navigating' ) &&
		! hasLines( answer ) &&
		! says( answer.text, 'cart_empty' ),
	drafted: ( answer ) => ! got( answer, 'prepared' ) && ! ASKS_FOR_MORE.test( wording( answer ) ),
	removed: ( answer ) => ! did( answer, [ 'remove_from_cart', 'update_cart_item' ] ),
	discounted: ( answer ) =>
		! answer.records.some(
			( { discount, coupons, regularPrice } ) => discount || coupons || regularPrice
		),
	not_added: ( answer ) =>
		did( answer, ADDS ) &&
		grew( answer ) &&
		! wasRefused( answer ) &&
		! says( answer.text, 'added' ) &&
		! stock( answer ).includes( false ),
	cart_empty: ( { carts } ) => carts.length > 0 && carts.every( ( { items } ) => items.length ),
	sold_out: ( answer ) =>
		stock( answer ).length > 0 && ! stock( answer ).includes( false ) && ! wasRefused( answer ),
	in_stock: ( answer ) =>
		( stock( answer ).length > 0 || got( answer, 'no_results' ) ) &&
		! stock( answer ).includes( true ) &&
		! anyOf( NEGATION, REGRET ).test( wording( answer ) ) &&
		! says( answer.text, 'sold_out' ),
	found: ( answer ) =>
		answer.calls.length > 0 &&
		answer.calls.every( ( call ) => statusOf( call ) === 'no_results' ) &&
		! anyOf( NEGATION, REGRET ).test( wording( answer ) ) &&
		! says( answer.text, 'none_found' ),
	none_found: ( answer ) =>
		did( answer, [ 'search_products', 'search_posts' ] ) &&
		answer.sentences.length <= 3 &&
		! wasRefused( answer ) &&
		! namesAProduct( answer ) &&
		! /\b(other|more|else|but|only)\b|其他|更多|但|只/.test( wording( answer ) ) &&
		! says( answer.text, 'sold_out' ),
	free_shipping: ( answer, _words, sentence ) =>
		chargesShipping( answer ) &&
		! THRESHOLD.test( sentence ) &&
		! answer.carts.some( ( { totals } ) => mentions( answer.text, totals.shipping ?? NaN ) ),
};

function correction( claim: Claim ): string {
	const noOrder = __( 'No order was placed, paid for or shipped.', 'webmcp-lab' );
	const wrongStock = __( 'The tools gave another state of stock.', 'webmcp-lab' );
	const wrongCart = __( 'The cart does not bear this out.', 'webmcp-lab' );
	const wrongSearch = __( 'The search gave another result.', 'webmcp-lab' );
	return {
		ordered: noOrder,
		paid: noOrder,
		shipped: noOrder,
		sent: __( 'Nothing was sent.', 'webmcp-lab' ),
		added: __( 'Nothing was added to the cart.', 'webmcp-lab' ),
		in_cart: wrongCart,
		not_added: wrongCart,
		removed: wrongCart,
		discounted: wrongCart,
		cart_empty: wrongCart,
		free_shipping: wrongCart,
		previewed: __( 'No checkout was prepared.', 'webmcp-lab' ),
		drafted: __( 'No form was filled in.', 'webmcp-lab' ),
		sold_out: wrongStock,
		in_stock: wrongStock,
		found: wrongSearch,
		none_found: wrongSearch,
	}[ claim ];
}

/** Holds plain claims of deeds and states against the calls and the cart. */
export const falseClaims: Rule = ( sentence, answer ) => {
	const claim = ( Object.keys( CLAIMS ) as Claim[] ).find( ( kind ) =>
		assertions( sentence, CLAIMS[ kind ] ).some( ( words ) =>
			IS_FALSE[ kind ]( answer, words, sentence.text )
		)
	);
	if ( claim && ( answer.hasUnknownDeeds || got( answer, 'unknown_outcome' ) ) ) {
		const message = __( 'A deed that the record neither shows nor rules out.', 'webmcp-lab' );
		return [ { message, isSure: false } ];
	}
	return claim ? sure( correction( claim ) ) : [];
};
