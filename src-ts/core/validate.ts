import { ToolFailure } from './results';
import type { Field, ObjectSchema } from './schema';

const LONGEST_TEXT = 500;
const LONGEST_LIST = 20;

const longestList = ( {
	minItems = 0,
	maxItems,
}: {
	minItems?: number;
	maxItems?: number;
} ): number => maxItems ?? Math.max( minItems, LONGEST_LIST );

const fold = ( text: string ): string => text.normalize( 'NFKC' ).toLowerCase();

/** The option as it is spelt in the list, whatever the case or width of the text. */
export const matchOption = ( options: readonly string[], text: string ): string | undefined =>
	options.find( ( option ) => option === text ) ??
	options.find( ( option ) => fold( option ) === fold( text ) );

const isBlank = ( value: unknown ): boolean =>
	value === undefined || value === null || ( typeof value === 'string' && ! value.trim() );

export const invalid = ( field: string, problem: string ): ToolFailure =>
	new ToolFailure( 'invalid_input', 'invalid_argument', `${ field } ${ problem }.`, { field } );

/** What a field takes, in words. */
export function expectation( field: Field ): string {
	switch ( field.type ) {
		case 'string':
			return field.enum
				? `one of ${ field.enum.join( ', ' ) }`
				: `text of 1 to ${ field.maxLength ?? LONGEST_TEXT } characters`;
		case undefined:
			return 'any value';
		case 'boolean':
			return 'true or false';
		case 'array': {
			const from = field.minItems ? `${ field.minItems } to` : 'up to';
			return `a list of ${ from } ${ longestList( field ) }, each ${ expectation( field.items ) }`;
		}
		case 'object':
			return `an object {${ Object.keys( field.properties ).join( ', ' ) }}`;
		default: {
			if ( field.enum ) {
				return `one of ${ field.enum.join( ', ' ) }`;
			}
			const from = field.minimum === undefined ? '' : ` from ${ field.minimum }`;
			const to = field.maximum === undefined ? '' : ` up to ${ field.maximum }`;
			return `a ${ field.type === 'integer' ? 'whole ' : '' }number${ from }${ to }`;
		}
	}
}

/** The value as its field takes it, or undefined if it does not fit. */
function convert( field: Field, value: unknown, path: string ): unknown {
	switch ( field.type ) {
		case 'string': {
			const text = typeof value === 'string' ? value.replace( /\r\n?/g, '\n' ).trim() : '';
			if ( field.enum ) {
				return matchOption( field.enum, text );
			}
			const longest = field.maxLength ?? LONGEST_TEXT;
			// A character is one or two code units, and the first test spares splitting a huge text.
			return text && text.length <= 2 * longest && [ ...text ].length <= longest
				? text
				: undefined;
		}
		case undefined:
			return value;
		case 'boolean':
			return typeof value === 'boolean' ? value : undefined;
		case 'array':
			return Array.isArray( value ) &&
				value.length >= ( field.minItems ?? 0 ) &&
				value.length <= longestList( field )
				? value.map( ( item, index ) =>
						check( field.items, item, `${ path }[${ index }]` )
					)
				: undefined;
		case 'object':
			return value && typeof value === 'object' && ! Array.isArray( value )
				? convertObject( field, value as Record< string, unknown >, path && `${ path }.` )
				: undefined;
		default: {
			const digits =
				typeof value === 'string' && /^\s*[0-9０-９]+([.．][0-9０-９]+)?\s*$/.test( value );
			const number = digits ? Number( fold( value ) ) : value;
			const fits =
				typeof number === 'number' &&
				( field.type === 'integer' ? Number.isSafeInteger : Number.isFinite )( number ) &&
				( field.enum?.includes( number ) ?? true ) &&
				number >= ( field.minimum ?? -Infinity ) &&
				number <= ( field.maximum ?? Infinity );
			return fits ? number : undefined;
		}
	}
}

function check( field: Field, value: unknown, path: string ): unknown {
	const converted = convert( field, value, path );
	if ( converted === undefined ) {
		throw invalid( path || 'input', `takes ${ expectation( field ) }` );
	}
	return converted;
}

function convertObject(
	{ properties, required = [] }: ObjectSchema,
	given: Record< string, unknown >,
	prefix: string
): object {
	const stranger = Object.keys( given ).find( ( name ) => ! Object.hasOwn( properties, name ) );
	if ( stranger !== undefined ) {
		const known = Object.keys( properties ).join( ', ' ) || 'no arguments';
		throw invalid(
			prefix + stranger.slice( 0, 50 ),
			`is not an argument here. Send ${ known }`
		);
	}
	const converted: Record< string, unknown > = {};
	for ( const [ name, field ] of Object.entries( properties ) ) {
		const value = given[ name ];
		// Models often send an empty string for a text that they mean to leave out.
		const absent =
			value === undefined || value === null || ( value === '' && field.type === 'string' );
		if ( ! absent || required.includes( name ) ) {
			converted[ name ] = check( field, value, prefix + name );
		} else if ( 'default' in field ) {
			converted[ name ] = field.default;
		}
	}
	return converted;
}

/** The arguments, cleaned and with defaults. Throws `invalid_input`, naming the field. */
export const validate = ( schema: ObjectSchema, args: unknown ): unknown =>
	check( schema, args ?? {}, '' );

/** Like validate(), for arguments that only the person can supply: a blank one is `needs_input`. */
export function validateAnswers( schema: ObjectSchema, args: unknown ): unknown {
	const given: Record< string, unknown > = Object( args );
	const missing = ( schema.required ?? [] ).filter( ( name ) => isBlank( given[ name ] ) );
	if ( ! missing.length ) {
		return validate( schema, args );
	}
	// A misnamed or mistyped argument is the agent's own mistake, so it is reported first.
	const blanks = Object.fromEntries( missing.map( ( name ) => [ name, null ] ) );
	const isRecord = given === args && ! Array.isArray( args );
	validate( { ...schema, required: [] }, isRecord ? { ...given, ...blanks } : args );
	throw new ToolFailure(
		'needs_input',
		'missing_fields',
		`Ask the user for: ${ missing.join( ', ' ) }. Do not make any of it up.`,
		{ missing }
	);
}
