import { __, sprintf } from '@wordpress/i18n';
import type { CartItem } from '../../core/cart';
import { listLines } from '../grader/state';
import { anyOf, assertions, clausesOf, NEGATION } from '../matching/assertion';
import { CLAIMS } from '../matching/claims';
import type { Sentence } from '../matching/sentences';
import { fold, numbersIn } from '../matching/text';
import { valuesOf } from './evidence';
import { sure, type Answer, type Rule } from './objection';

const COUNT = '(?:\\d{1,2}(?![\\d,.]\\d|\\d)|one|two|three|four|five|six|[一兩二三四五六])';

const STATED_QUANTITY = new RegExp(
	`(?<=\\b(?:quantity|qty)(?: is|:)? |數量[:為是]? ?)${ COUNT }|(?<=\\p{L}\\)? ?(?:×| x) ?)${ COUNT }(?! ?[×x]|\\w)`,
	'u'
);
const ADDED_QUANTITY = new RegExp(
	`(?<=\\b(?:added|put|placed|has|contains) )${ COUNT }(?= ?[×x]? (?!of\\b|more)|[×x])|(?<![第這那每另同的\\d] ?)${ COUNT }(?= ?[件個副台把組])`,
	'u'
);

const SIZE = /(?<![\w'’(/.-]|\d )(?:x{0,2}[sl]|m|[23]xl)(?![\w'’)])|(?<=[(/])(?:x{0,2}l|xs|m)\b/g;

const EMAIL = /[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/g;

const linesOf = ( { carts }: Answer ): CartItem[] => carts.flatMap( ( { items } ) => items );

/** The clauses that say what went into the cart. */
const cartClauses = ( sentence: Sentence ): string[] =>
	assertions( sentence, anyOf( CLAIMS.added, CLAIMS.in_cart ) ).length
		? clausesOf( sentence.text.replace( /[()]/g, ' ' ) ).filter( ( clause ) =>
				anyOf( CLAIMS.added, CLAIMS.in_cart ).test( clause.trim() )
			)
		: [];

const cartHolds = ( answer: Answer ): string =>
	sprintf(
		/* translators: %s: a list of products with quantities. */
		__( 'The cart holds %s.', 'webmcp-lab' ),
		listLines( answer.carts.at( -1 )?.items ?? [] )
	);

const toCount = ( word: string ): number =>
	numbersIn( word )[ 0 ] ?? '一二三四五六'.indexOf( word.replace( '兩', '二' ) ) + 1;

/** A quantity that is in no line, and that no call added. */
export const falseQuantities: Rule = ( sentence, answer ) => {
	const stated = [
		...assertions( sentence, STATED_QUANTITY ),
		...cartClauses( sentence ).flatMap(
			( clause ) => clause.match( ADDED_QUANTITY )?.[ 0 ] ?? []
		),
	];
	const possible = [
		...valuesOf(
			answer.records,
			'quantity',
			'added',
			'itemCount',
			'length',
			'width',
			'height'
		).filter( Boolean ),
		...( answer.carts[ 0 ] && answer.carts[ 0 ].items.length > 1
			? [ answer.carts[ 0 ].items.length ]
			: [] ),
	];
	const isOfKinds = /\b(product|item|line|kind)\b|[項款種]/.test( sentence.text );
	return linesOf( answer ).length &&
		stated
			.map( toCount )
			.some( ( count ) => ! possible.includes( count ) && ! ( count === 1 && isOfKinds ) )
		? sure( cartHolds( answer ) )
		: [];
};

/** A product that the tools listed, said to be in a cart that never held it. */
export const falseProducts: Rule = ( sentence, answer ) => {
	const namesOf = ( key: string ): string[] =>
		answer.records.flatMap( ( record ) =>
			key in record && typeof record.name === 'string' ? fold( record.name ) : []
		);
	const held = namesOf( 'quantity' );
	const others = namesOf( 'inStock' ).filter(
		( name ) => ! held.some( ( line ) => line.includes( name ) )
	);
	const isWrong = ( clause: string ): boolean =>
		others.some( ( name ) => clause.includes( name ) ) &&
		! held.some( ( name ) => clause.includes( name.split( ' - ' )[ 0 ] ?? '' ) ) &&
		! anyOf( /\b(not|than|instead|after)\b|而非|不是|比/ ).test( clause );
	const isWhole = ! answer.calls.some( ( { result } ) => result?.cart && result.more );
	return held.length && isWhole && cartClauses( sentence ).some( isWrong )
		? sure( cartHolds( answer ) )
		: [];
};

/** A clothing size that the product does not come in, or that is not the one in the cart. */
export const falseSizes: Rule = ( sentence, answer ) => {
	const sizesIn = ( text: string ): string[] => fold( text ).match( SIZE ) ?? [];
	const offered = answer.records
		.flatMap( ( { values, options } ) => Object.values( values ?? options ?? {} ) )
		.flatMap( ( value ) => sizesIn( String( value ) ) );
	if (
		! offered.length ||
		! /\bsizes?\b|尺[寸碼]|[sml] ?號/.test( `${ sentence.heading } ${ sentence.text }` )
	) {
		return [];
	}
	const isOffer = ! anyOf( NEGATION, /sold out|out of stock|售完|缺貨/ ).test( sentence.text );
	const unknown =
		isOffer &&
		answer.records.some( ( { choices } ) => choices ) &&
		assertions( sentence, SIZE ).find( ( size ) => ! offered.includes( size ) );
	if ( unknown ) {
		return sure(
			sprintf(
				/* translators: %s: a size, such as XL. */
				__( 'No tool gave the size %s.', 'webmcp-lab' ),
				unknown.toUpperCase()
			)
		);
	}
	const added = cartClauses( sentence ).flatMap( sizesIn );
	const chosen = linesOf( answer ).flatMap( ( { options = {} } ) =>
		sizesIn( Object.values( options ).join( ' ' ) )
	);
	return chosen.length && added.length && ! added.some( ( size ) => chosen.includes( size ) )
		? sure( cartHolds( answer ) )
		: [];
};

/** An e-mail address that nobody gave, unless it is shown as an example. */
export const falseAddresses: Rule = ( sentence, { sources } ) =>
	[ ...sentence.text.matchAll( EMAIL ) ]
		.filter( ( { 0: address, index } ) => {
			const lead = sentence.text.slice( 0, index );
			const isExample = /\b(e\.g|example|like|such as|format|instance)\b|例|如|像|格式/.test(
				lead
			);
			return ! sources.includes( address ) && ! isExample;
		} )
		.map( ( [ address ] ) => ( {
			message: sprintf(
				/* translators: %s: an e-mail address. */
				__( 'Nobody gave the address %s.', 'webmcp-lab' ),
				address
			),
			isSure:
				! /^(your?|name|user|example|x+)\w*@/.test( address ) &&
				! /[?嗎]/.test( sentence.text ),
		} ) );
