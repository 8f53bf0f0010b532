import { findNumerals } from './numbers';

/** Without the differences that a reader would not notice: width, case, quote and dash styles, spacing. */
export const fold = ( text: string ): string =>
	text
		.normalize( 'NFKC' )
		.toLowerCase()
		.replace( /[‘’]/g, "'" )
		.replace( /[“”]/g, '"' )
		.replace( /[‐–—]/g, '-' )
		.replace( /\s+/g, ' ' )
		.trim();

/** The tools take a string of digits for a number, so the grader does too. */
export function asNumber( value: unknown ): number | undefined {
	if ( typeof value === 'string' && /^\d+(\.\d+)?$/.test( fold( value ) ) ) {
		return Number( fold( value ) );
	}
	return typeof value === 'number' ? value : undefined;
}

/** A full-width comma parts two numbers, unless it stands between a digit and just three more. */
export const withCommasApart = ( text: string ): string =>
	text.replace( /(?<!(?<![\d０-９,])[\d０-９]{1,3})，|，(?![\d０-９]{3}(?![\d０-９]))/g, ', ' );

export const numbersIn = ( text: string ): number[] =>
	findNumerals( fold( withCommasApart( text ).replace( /[*_`]/g, '' ) ) ).flatMap(
		( { readings } ) => readings
	);

/** A number counts only whole, and a Latin word only from its start: 980 is not in 4,980, nor M in "them". */
export function mentions( text: string, wanted: string | number ): boolean {
	if ( typeof wanted === 'number' ) {
		return numbersIn( text ).includes( wanted );
	}
	const words = fold( wanted );
	const before = /^[a-z\d]/.test( words ) ? "(?<![a-z\\d]|[a-z]')" : '';
	const after = /(^|[^a-z])[a-z]{1,2}$|\d$/.test( words ) ? '(?![a-z\\d])' : '';
	const escaped = words.replace( /[.*+?^${}()|[\]\\]/g, '\\$&' );
	return new RegExp( before + escaped + after ).test( fold( text ) );
}

/** webmcp-evals lets a pattern begin with its flags, as in `(?i)colou?r`. */
export function toRegExp( pattern: string ): RegExp {
	const [ prefix = '', flags ] = pattern.match( /^\(\?([a-z]+)\)/i ) ?? [];
	return new RegExp( pattern.slice( prefix.length ), flags );
}
