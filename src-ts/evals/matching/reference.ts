import { isRecord } from '../json-file';

/** What `$from` can name: the results of earlier calls, and the carts read from the server. */
export type Known = ReadonlyMap< string, unknown >;

export const SERVER_CARTS = [ 'initialCart', 'finalCart' ];

/** Such as `search.products[1].id`. `[*]` stands for any item. */
export const REFERENCE = /^[^.[\]]+(\.[^.[\]]+|\[(\d+|\*)\])*$/;

export const partsOf = ( reference: string ): string[] => reference.match( /[^.[\]]+/g ) ?? [];

function step( value: unknown, key: string ): unknown[] {
	if ( ! isRecord( value ) && ! Array.isArray( value ) ) {
		return [];
	}
	if ( key === '*' ) {
		return Object.values( value );
	}
	return Object.hasOwn( value, key ) ? [ Reflect.get( value, key ) ] : [];
}

/** The values at a reference, or undefined if the call that it names was never made. */
export function resolve( reference: string, known: Known ): unknown[] | undefined {
	const [ name = '', ...keys ] = partsOf( reference );
	return known.has( name )
		? keys.reduce(
				( values, key ) => values.flatMap( ( value ) => step( value, key ) ),
				[ known.get( name ) ]
			)
		: undefined;
}
