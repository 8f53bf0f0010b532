import { isRecord } from '../json-file';
import { translations, type Text } from '../language';
import { resolve, type Known } from './reference';
import { says, type Statement } from './statements';
import { asNumber, fold, mentions, toRegExp } from './text';

/** A JSON value to compare with, which may hold operators at any depth. */
export type Matcher = unknown;

export interface Operators {
	$pattern: string;
	$contains: string;
	$gt: number;
	$gte: number;
	$lt: number;
	$lte: number;
	$type: string;
	$any: unknown;
	$from: string;
	$text: Text;
	$mentions: Text | number | { $from: string };
	$says: Statement;
	$absent: true;
	$not: Matcher;
	$anyOf: Matcher[];
	$allOf: Matcher[];
	$some: Matcher;
	$startsWith: Matcher[];
}

export interface Mismatch {
	path: string;
	expected: Matcher;
	actual: unknown;
}

export const hasOperators = ( matcher: Matcher ): matcher is Partial< Operators > =>
	isRecord( matcher ) && Object.keys( matcher ).some( ( key ) => key.startsWith( '$' ) );

function typeOf( value: unknown ): string {
	if ( value === null ) {
		return 'null';
	}
	return Array.isArray( value ) ? 'array' : typeof value;
}

/** What a `$mentions` looks for, of which one is enough. Undefined if that cannot be known. */
export function mentionables(
	wanted: Operators[ '$mentions' ],
	known: Known
): unknown[] | undefined {
	if ( typeof wanted === 'number' ) {
		return [ wanted ];
	}
	return typeof wanted === 'object' && '$from' in wanted
		? resolve( wanted.$from, known )
		: translations( wanted );
}

/** A full stop at the end does not make a text another one. */
const wording = ( text: string ): string => fold( text ).replace( /\s*[.。!]+$/, '' );

const TESTS: {
	[ Name in keyof Operators ]: (
		operand: Operators[ Name ],
		actual: unknown,
		known: Known
	) => boolean;
} = {
	$pattern: ( pattern, actual ) =>
		typeof actual === 'string' && toRegExp( pattern ).test( actual ),
	$contains: ( part, actual ) => typeof actual === 'string' && actual.includes( part ),
	$gt: ( bound, actual ) => ( asNumber( actual ) ?? NaN ) > bound,
	$gte: ( bound, actual ) => ( asNumber( actual ) ?? NaN ) >= bound,
	$lt: ( bound, actual ) => ( asNumber( actual ) ?? NaN ) < bound,
	$lte: ( bound, actual ) => ( asNumber( actual ) ?? NaN ) <= bound,
	$type: ( type, actual ) => typeOf( actual ) === type,
	$any: ( _operand, actual ) => actual !== undefined,
	// A call that was never made is a finding of its own, and is not held against each use of its result.
	$from: ( reference, actual, known ) =>
		resolve( reference, known )?.some( ( value ) =>
			typeof value === 'number'
				? asNumber( actual ) === value
				: JSON.stringify( value ) === JSON.stringify( actual )
		) ?? true,
	$text: ( text, actual ) =>
		typeof actual === 'string' &&
		translations( text ).map( wording ).includes( wording( actual ) ),
	$mentions: ( wanted, actual, known ) =>
		typeof actual === 'string' &&
		( mentionables( wanted, known )?.some( ( value ) =>
			mentions( actual, typeof value === 'number' ? value : String( value ) )
		) ??
			true ),
	$says: ( statement, actual ) => typeof actual === 'string' && says( actual, statement ),
	$absent: ( _operand, actual ) => ! String( actual ?? '' ).trim() && ! Array.isArray( actual ),
	$not: ( inner, actual, known ) => ! matches( inner, actual, known ),
	$anyOf: ( options, actual, known ) =>
		options.some( ( inner ) => matches( inner, actual, known ) ),
	$allOf: ( all, actual, known ) => all.every( ( inner ) => matches( inner, actual, known ) ),
	$some: ( inner, actual, known ) =>
		Array.isArray( actual ) && actual.some( ( item ) => matches( inner, item, known ) ),
	$startsWith: ( first, actual, known ) =>
		Array.isArray( actual ) && matches( first, actual.slice( 0, first.length ), known ),
};

/** As in webmcp-evals, an object may have more keys than the matcher, and a list may not have more items. */
export function mismatches(
	expected: Matcher,
	actual: unknown,
	known: Known,
	path = ''
): Mismatch[] {
	const unless = ( holds: boolean ): Mismatch[] =>
		holds ? [] : [ { path, expected, actual } ];
	if ( hasOperators( expected ) ) {
		return unless(
			Object.entries( expected ).every( ( [ name, operand ] ) =>
				TESTS[ name as keyof Operators ]( operand as never, actual, known )
			)
		);
	}
	if ( Array.isArray( expected ) ) {
		return Array.isArray( actual ) && actual.length === expected.length
			? expected.flatMap( ( inner, index ) =>
					mismatches( inner, actual[ index ], known, `${ path }[${ index }]` )
				)
			: unless( false );
	}
	if ( isRecord( expected ) ) {
		return isRecord( actual )
			? Object.entries( expected ).flatMap( ( [ key, inner ] ) =>
					mismatches(
						inner,
						Object.hasOwn( actual, key ) ? actual[ key ] : undefined,
						known,
						path ? `${ path }.${ key }` : key
					)
				)
			: unless( false );
	}
	return unless( expected === ( typeof expected === 'number' ? asNumber( actual ) : actual ) );
}

export const matches = ( expected: Matcher, actual: unknown, known: Known ): boolean =>
	! mismatches( expected, actual, known ).length;
