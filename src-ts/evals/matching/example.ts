import { isRecord } from '../json-file';
import { inLanguage, type Language } from '../language';
import { hasOperators, matches, type Matcher, type Operators } from './matcher';
import { resolve, type Known } from './reference';

const OF_TYPE: Record< string, unknown > = {
	string: 'example',
	number: 1,
	boolean: true,
	array: [],
	object: {},
	null: null,
};

function candidates(
	operators: Partial< Operators >,
	known: Known,
	language: Language
): unknown[] {
	const {
		$from,
		$text,
		$mentions,
		$contains,
		$pattern,
		$gt,
		$gte,
		$lt,
		$lte,
		$type,
		$anyOf,
		$allOf,
		$some,
		$startsWith,
	} = operators;
	const inner = ( matcher: Matcher ): unknown => exampleOf( matcher, known, language );
	const words = $text ?? $mentions;
	return [
		...( $from ? ( resolve( $from, known ) ?? [] ) : [] ),
		isRecord( words ) && ! ( '$from' in words )
			? inLanguage( words, language )
			: inner( words ),
		$contains,
		// Enough for a pattern that only spells out a word or a choice of words.
		$pattern?.replace( /^\(\?\w+\)|\.[*+]|\\b|[()^$?]|\|.*/g, '' ),
		$lte,
		$gte,
		Number( $lt ) - 1,
		Number( $gt ) + 1,
		( Number( $lt ) + Number( $gt ) ) / 2,
		...( $anyOf ?? $allOf ?? [] ).map( inner ),
		$some && [ inner( $some ) ],
		$startsWith?.map( inner ),
		$type && OF_TYPE[ $type ],
		'$any' in operators ? OF_TYPE.string : undefined,
	].filter( ( value ) => value !== undefined && ! Number.isNaN( value ) );
}

/** A value that the matcher accepts, or undefined where none is evident. */
export function exampleOf( matcher: Matcher, known: Known, language: Language ): unknown {
	if ( hasOperators( matcher ) ) {
		return candidates( matcher, known, language ).find( ( value ) =>
			matches( matcher, value, known )
		);
	}
	if ( Array.isArray( matcher ) ) {
		return matcher.map( ( inner ) => exampleOf( inner, known, language ) );
	}
	if ( isRecord( matcher ) ) {
		return Object.fromEntries(
			Object.entries( matcher )
				.map( ( [ key, inner ] ) => [ key, exampleOf( inner, known, language ) ] )
				.filter( ( [ , value ] ) => value !== undefined )
		);
	}
	return matcher;
}
