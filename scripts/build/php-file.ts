function phpValue( value: unknown ): string {
	if ( typeof value === 'string' ) {
		return `'${ value.replace( /['\\]/g, '\\$&' ) }'`;
	}
	if ( typeof value !== 'object' || value === null ) {
		return String( value ?? null );
	}
	const entries = Array.isArray( value )
		? value.map( phpValue )
		: Object.entries( value ).map( ( entry ) => entry.map( phpValue ).join( '=>' ) );
	return `array(${ entries.join( ',' ) })`;
}

/** The source of a PHP file that returns this value. */
export const phpFile = ( value: unknown, note: string ): string =>
	`<?php\n// ${ note }\ndefined( 'ABSPATH' ) || exit;\n\nreturn ${ phpValue( value ) };\n`;
