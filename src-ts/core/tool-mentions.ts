import type { Result } from './results';
import type { Field } from './schema';

/** The fields in which a result advises the agent. The others hold a site's own text, which is never edited. */
const ADVICE = [ 'error', 'hint', 'more', 'note' ];

/** Takes out of a text whatever sends the agent to one of these tools. */
export function textWithout( absent: readonly string[], text: string ): string {
	if ( ! absent.some( ( name ) => text.includes( name ) ) ) {
		return text;
	}
	const name = `\\b(${ absent.join( '|' ) })\\b`;
	const mention = new RegExp( name );
	const [ first = '', ...others ] = text
		.replace( new RegExp( `( or| and| from) ${ name }(?! or| and)|${ name } or `, 'g' ), '' )
		.split( /(?<=[.!?]) /u );
	// The first sentence says what the tool does or what went wrong, so its opening is kept.
	const opening = first.replace( new RegExp( `(.)([,;:]| \\()[^,;:]*${ name }.*` ), '$1.' );
	return [ opening, ...others.filter( ( sentence ) => ! mention.test( sentence ) ) ]
		.join( ' ' )
		.replace( new RegExp( name, 'g' ), 'a tool that is switched off' );
}

export function schemaWithout< Schema extends Field >(
	absent: readonly string[],
	schema: Schema
): Schema {
	return JSON.parse( JSON.stringify( schema ), ( key, value ) =>
		key === 'description' && typeof value === 'string' ? textWithout( absent, value ) : value
	);
}

export function resultWithout( absent: readonly string[], result: Result ): Result {
	const edit = ( record: Record< string, unknown >, keys: string[] ): Record< string, unknown > =>
		Object.fromEntries(
			Object.entries( record ).map( ( [ key, value ] ) => {
				if ( typeof value === 'string' && keys.includes( key ) ) {
					return [ key, textWithout( absent, value ) ];
				}
				if ( key === 'cart' && value && typeof value === 'object' ) {
					return [ key, edit( { ...value }, [] ) ];
				}
				const isAdvice = key === 'notices' || ( key === 'items' && 'error' in record );
				return isAdvice && Array.isArray( value )
					? [ key, value.map( ( item ) => edit( item, [ 'message', ...ADVICE ] ) ) ]
					: [ key, value ];
			} )
		);
	return absent.length ? ( edit( result, ADVICE ) as Result ) : result;
}
