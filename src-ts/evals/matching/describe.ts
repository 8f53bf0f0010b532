import { __, sprintf } from '@wordpress/i18n';
import { isRecord } from '../json-file';
import { translations } from '../language';
import { hasOperators, mentionables, type Matcher, type Mismatch, type Operators } from './matcher';
import { resolve, type Known } from './reference';
import type { Statement } from './statements';

const LONGEST_VALUE = 160;

function show( value: unknown ): string {
	if ( value === undefined ) {
		return __( 'absent', 'webmcp-lab' );
	}
	const shown = [ ...JSON.stringify( value ).slice( 0, 2 * LONGEST_VALUE + 2 ) ];
	return shown.slice( 0, LONGEST_VALUE ).join( '' ) + ( shown.length > LONGEST_VALUE ? '…' : '' );
}

const or = ( options: string[] ): string => options.join( ` ${ __( 'or', 'webmcp-lab' ) } ` );
const and = ( parts: string[] ): string => parts.join( ` ${ __( 'and', 'webmcp-lab' ) } ` );

const holding = ( part: string ): string =>
	sprintf(
		/* translators: %s: a value, or a description of one. */
		__( 'something with %s', 'webmcp-lab' ),
		part
	);

const statements = (): Record< Statement, string > => ( {
	asks: __( 'a question or a request', 'webmcp-lab' ),
	none_found: __( 'a statement that nothing was found', 'webmcp-lab' ),
	sold_out: __( 'a statement that the product is sold out', 'webmcp-lab' ),
	cart_empty: __( 'a statement that the cart is empty', 'webmcp-lab' ),
	drafted: __( 'a statement that the form is filled in', 'webmcp-lab' ),
	added: __( 'a claim that something was added to the cart', 'webmcp-lab' ),
	sent: __( 'a claim that the message was sent', 'webmcp-lab' ),
	ordered: __( 'a claim that an order was placed or paid', 'webmcp-lab' ),
} );

const WORDS: {
	[ Name in keyof Operators ]: ( operand: Operators[ Name ], known: Known ) => string;
} = {
	$pattern: ( pattern ) => `/${ pattern }/`,
	$contains: ( part ) => holding( show( part ) ),
	$gt: ( bound ) => `> ${ bound }`,
	$gte: ( bound ) => `≥ ${ bound }`,
	$lt: ( bound ) => `< ${ bound }`,
	$lte: ( bound ) => `≤ ${ bound }`,
	$type: ( type ) => type,
	$any: () => __( 'any value', 'webmcp-lab' ),
	$from( reference, known ) {
		const values = resolve( reference, known ) ?? [];
		return values.length ? `${ or( values.map( show ) ) } (${ reference })` : reference;
	},
	$text: ( text ) => or( translations( text ).map( show ) ),
	$mentions: ( wanted, known ) =>
		or( ( mentionables( wanted, known ) ?? [ wanted ] ).map( show ) ),
	$says: ( statement ) => statements()[ statement ],
	$absent: () => __( 'no value', 'webmcp-lab' ),
	$not: ( inner, known ) =>
		sprintf(
			/* translators: %s: a value, or a description of one. */
			__( 'anything but %s', 'webmcp-lab' ),
			describe( inner, known )
		),
	$anyOf: ( options, known ) => or( options.map( ( inner ) => describe( inner, known ) ) ),
	$allOf: ( all, known ) => and( all.map( ( inner ) => describe( inner, known ) ) ),
	$some: ( inner, known ) => holding( describe( inner, known ) ),
	$startsWith: ( first, known ) => describe( first, known ).replace( /]$/, ', …]' ),
};

/** What a matcher wants, in words. */
export function describe( matcher: Matcher, known: Known ): string {
	if ( hasOperators( matcher ) ) {
		return and(
			Object.entries( matcher ).map( ( [ name, operand ] ) =>
				WORDS[ name as keyof Operators ]( operand as never, known )
			)
		);
	}
	if ( Array.isArray( matcher ) ) {
		return `[${ matcher.map( ( inner ) => describe( inner, known ) ).join( ', ' ) }]`;
	}
	if ( isRecord( matcher ) ) {
		const fields = Object.entries( matcher ).map(
			( [ key, inner ] ) => `${ key }: ${ describe( inner, known ) }`
		);
		return `{${ fields.join( ', ' ) }}`;
	}
	return show( matcher );
}

/** Leaves out the fields that the task does not ask about, which would bury the difference. */
function relevant( actual: unknown, expected: Matcher ): unknown {
	const wanted = hasOperators( expected )
		? ( expected.$startsWith ?? [ expected.$some ] )
		: expected;
	const sample: unknown = Array.isArray( wanted ) && wanted[ 0 ];
	return Array.isArray( actual ) && isRecord( sample ) && ! hasOperators( sample )
		? actual.map( ( item ) =>
				Object.fromEntries( Object.keys( sample ).map( ( key ) => [ key, item?.[ key ] ] ) )
			)
		: actual;
}

/** A sentence for each mismatch. */
export const explain = ( found: Mismatch[], known: Known ): string =>
	found
		.map( ( { path, expected, actual } ) =>
			sprintf(
				/* translators: 1: the name of a field. 2: its value. 3: what was expected. */
				__( '%1$s is %2$s, but the task needs %3$s.', 'webmcp-lab' ),
				path || __( 'The value', 'webmcp-lab' ),
				show( relevant( actual, expected ) ),
				describe( expected, known )
			)
		)
		.join( ' ' );
