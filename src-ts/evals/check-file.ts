import { __, sprintf } from '@wordpress/i18n';
import * as v from 'valibot';
import { Fault, isRecord } from './json-file';

type Issue = v.BaseIssue< unknown >;

const DEEPEST = 40;

export function within( place: string, key: string | number ): string {
	if ( typeof key === 'number' ) {
		return `${ place }[${ key }]`;
	}
	return place ? `${ place }.${ key }` : key;
}

export const mustBe = ( wanted: string ): string =>
	sprintf(
		/* translators: %s: a JSON type, or the values allowed. */
		__( 'This must be: %s.', 'webmcp-lab' ),
		wanted
	);

export const filled = v.pipe(
	v.string(),
	v.regex( /\S/, () => mustBe( 'string, not blank' ) )
);

export const listOf = ( item: v.GenericSchema ): v.GenericSchema =>
	v.pipe(
		v.array( item ),
		v.minLength( 1, () => mustBe( 'array, not empty' ) )
	);

/** Valibot takes a list for an object, which a file must not. */
export const notList = ( schema: v.GenericSchema ): v.GenericSchema =>
	v.lazy( ( input ) =>
		Array.isArray( input ) ? v.never( () => mustBe( 'object' ) ) : schema
	);

function problemOf( issue: Issue, known: string[] = [] ): string {
	if ( issue.path?.at( -1 )?.origin !== 'key' ) {
		return mustBe( ( issue.expected ?? issue.type ).replace( /^\(|\)$/g, '' ) );
	}
	return issue.expected === 'never'
		? sprintf(
				/* translators: 1: a key or matcher in a file. 2: a list of them. */
				__( '"%1$s" is unknown. Known here: %2$s.', 'webmcp-lab' ),
				String( issue.input ),
				known.join( ', ' )
			)
		: __( 'This is missing.', 'webmcp-lab' );
}

/** An object with no keys but these. The fault for another key lists them. */
export const closed = ( required: v.ObjectEntries, optional: v.ObjectEntries ): v.GenericSchema => {
	const entries = { ...required, ...v.partial( v.object( optional ) ).entries };
	return v.strictObject( entries, ( issue ) => problemOf( issue, Object.keys( entries ) ) );
};

/**
 * The first case that claims the value checks it, so that a fault names one place and not every
 * possibility. The JSON Schema is made without a value, and gets the union.
 */
export function either(
	cases: [ ( value: unknown ) => boolean, v.GenericSchema ][],
	otherwise: v.GenericSchema
): v.GenericSchema {
	const union = v.union( [ ...cases.map( ( [ , schema ] ) => schema ), otherwise ] );
	return v.lazy( ( input ) =>
		input === undefined
			? union
			: ( cases.find( ( [ claims ] ) => claims( input ) )?.[ 1 ] ?? otherwise )
	);
}

export const hasKey =
	( key: string ) =>
	( value: unknown ): boolean =>
		isRecord( value ) && key in value;

export function refuseIfDeep( value: unknown, place: string, depth = 0 ): void {
	if ( depth > DEEPEST ) {
		throw new Fault( place, __( 'This is nested too deeply.', 'webmcp-lab' ) );
	}
	for ( const [ key, inner ] of typeof value === 'object' ? Object.entries( value ?? {} ) : [] ) {
		refuseIfDeep( inner, within( place, Array.isArray( value ) ? +key : key ), depth + 1 );
	}
}

/** Throws a Fault that names the first place where the value breaks the schema. */
export function checkFile( schema: v.GenericSchema, value: unknown, place: string ): void {
	const { issues = [] } = v.safeParse( schema, value, { message: problemOf } );
	// A misspelt key also leaves a key missing, and the spelling is what to mend.
	const issue = issues.find( ( { expected } ) => expected === 'never' ) ?? issues[ 0 ];
	if ( issue ) {
		const keys = ( issue.path ?? [] ).map( ( { key } ) => key as string | number );
		throw new Fault( keys.reduce( within, place ), issue.message );
	}
}
