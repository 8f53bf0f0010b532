import { __, sprintf } from '@wordpress/i18n';
import { Fault, isRecord } from './json-file';

/** One declaration gives both the check, which throws a Fault, and the JSON Schema for editors. */
export interface Shape {
	check: ( value: unknown, place: string ) => void;
	schema: object;
}

const DEEPEST = 40;

export function within( place: string, key: string | number ): string {
	if ( place.split( /[.[]/ ).length > DEEPEST ) {
		throw new Fault( place, __( 'This is nested too deeply.', 'webmcp-lab' ) );
	}
	if ( typeof key === 'number' ) {
		return `${ place }[${ key }]`;
	}
	return place ? `${ place }.${ key }` : key;
}

export const mustBe = ( place: string, wanted: string ): Fault =>
	new Fault(
		place,
		sprintf(
			/* translators: %s: a JSON type, or the values allowed. */
			__( 'This must be: %s.', 'webmcp-lab' ),
			wanted
		)
	);

const simple = ( wanted: string, schema: object, fits: ( value: unknown ) => boolean ): Shape => ( {
	schema,
	check( value, place ) {
		if ( ! fits( value ) ) {
			throw mustBe( place, wanted );
		}
	},
} );

export const anything = simple( '', {}, () => true );
export const string = simple(
	'string',
	{ type: 'string' },
	( value ) => typeof value === 'string'
);
export const filled = simple(
	'string, not blank',
	{ type: 'string', pattern: '\\S' },
	( value ) => typeof value === 'string' && /\S/.test( value )
);
export const number = simple(
	'number',
	{ type: 'number' },
	( value ) => typeof value === 'number'
);
export const positive = simple(
	'integer ≥ 1',
	{ type: 'integer', minimum: 1 },
	( value ) => Number.isInteger( value ) && Number( value ) > 0
);
export const boolean = simple(
	'true | false',
	{ type: 'boolean' },
	( value ) => typeof value === 'boolean'
);

export const oneOf = ( ...values: readonly unknown[] ): Shape =>
	simple(
		values.map( ( value ) => JSON.stringify( value ) ).join( ' | ' ),
		{ enum: values },
		( value ) => values.includes( value )
	);

export const list = ( item: Shape, fewest = 0 ): Shape => ( {
	schema: {
		type: 'array',
		items: item.schema,
		...( fewest && { minItems: fewest } ),
	},
	check( value, place ) {
		if ( ! Array.isArray( value ) || value.length < fewest ) {
			throw mustBe( place, fewest ? 'array, not empty' : 'array' );
		}
		value.forEach( ( inner, index ) => item.check( inner, within( place, index ) ) );
	},
} );

/** An object. Any key but those in `fields` is a fault, unless `others` gives its shape. */
export const record = (
	fields: Record< string, Shape >,
	required: string[] = [],
	others?: Shape
): Shape => ( {
	schema: {
		type: 'object',
		properties: Object.fromEntries(
			Object.entries( fields ).map( ( [ key, { schema } ] ) => [ key, schema ] )
		),
		...( required.length && { required } ),
		additionalProperties: others?.schema ?? false,
	},
	check( value, place ) {
		if ( ! isRecord( value ) ) {
			throw mustBe( place, 'object' );
		}
		for ( const [ key, inner ] of Object.entries( value ) ) {
			const shape = Object.hasOwn( fields, key ) ? fields[ key ] : others;
			if ( ! shape ) {
				throw new Fault(
					within( place, key ),
					sprintf(
						/* translators: 1: a key or matcher in a file. 2: a list of them. */
						__( '"%1$s" is unknown. Known here: %2$s.', 'webmcp-lab' ),
						key,
						Object.keys( fields ).join( ', ' )
					)
				);
			}
			shape.check( inner, within( place, key ) );
		}
		const absent = required.find( ( key ) => ! Object.hasOwn( value, key ) );
		if ( absent ) {
			throw new Fault( within( place, absent ), __( 'This is missing.', 'webmcp-lab' ) );
		}
	},
} );

/** The first case that claims the value checks it, so that a fault names one place and not every possibility. */
export const either = (
	cases: [ ( value: unknown ) => boolean, Shape ][],
	otherwise: Shape
): Shape => ( {
	schema: {
		anyOf: [ ...cases.map( ( [ , { schema } ] ) => schema ), otherwise.schema ],
	},
	check: ( value, place ) =>
		( cases.find( ( [ claims ] ) => claims( value ) )?.[ 1 ] ?? otherwise ).check(
			value,
			place
		),
} );

export const nullable = ( shape: Shape ): Shape =>
	either( [ [ ( value ) => value === null, oneOf( null ) ] ], shape );

export const hasKey =
	( key: string ) =>
	( value: unknown ): boolean =>
		isRecord( value ) && key in value;

/** A shape that the schema keeps under `definitions`, and that may therefore hold itself. */
export const defined = ( name: string, get: () => Shape ): Shape => ( {
	schema: { $ref: `#/definitions/${ name }` },
	check: ( value, place ) => get().check( value, place ),
} );
