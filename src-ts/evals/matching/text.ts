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

/** 1290, 1,290.50, 1.290,50 and 1 290. A text can often be read in more than one of these ways. */
const NOTATIONS: [ RegExp, string ][] = [
	[ /(?<![\d.])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?/g, '.' ],
	[ /(?<![\d.,])(?:\d{1,3}(?:\.\d{3})+(?:,\d{1,2})?|\d+,\d{1,2})(?![.,]?\d)/g, ',' ],
	[ /(?<![\d.,])\d{1,3}(?: \d{3})+(?:,\d{1,2})?(?!\d)/g, ',' ],
];

function numbersIn( text: string ): number[] {
	// A full-width comma parts two numbers, and never groups the digits of one.
	const folded = fold( text.replace( /(?<![０-９])，/g, '; ' ) );
	return NOTATIONS.flatMap( ( [ notation, point ] ) =>
		( folded.match( notation ) ?? [] ).map( ( written ) =>
			Number(
				written
					.split( point )
					.map( ( part ) => part.replace( /\D/g, '' ) )
					.join( '.' )
			)
		)
	);
}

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
