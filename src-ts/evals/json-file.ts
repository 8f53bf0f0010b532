import { __, sprintf } from '@wordpress/i18n';

export const LARGEST_FILE = 10 * 1024 * 1024;

/** A browser's `File` is one. */
export interface Source {
	name: string;
	size: number;
	arrayBuffer: () => Promise< AllowSharedBufferSource >;
}

/** A fault at one place in a file, such as `tasks[2].expectedCall`. */
export class Fault extends Error {
	constructor( place: string, problem: string ) {
		super( place ? `${ place }: ${ problem }` : problem );
	}
}

export const isRecord = ( value: unknown ): value is Record< string, unknown > =>
	typeof value === 'object' && value !== null && ! Array.isArray( value );

export const toJson = ( value: unknown ): string => `${ JSON.stringify( value, null, 2 ) }\n`;

function refuseIfLarge( name: string, size: number ): void {
	if ( size > LARGEST_FILE ) {
		throw new Fault(
			name,
			__( 'This is larger than the limit of 10 MB. Split it.', 'webmcp-lab' )
		);
	}
}

/** Hands the JSON to `read`, and puts the name before any fault. */
export function readJsonText< T >( name: string, text: string, read: ( json: unknown ) => T ): T {
	refuseIfLarge( name, text.length );
	try {
		return read( JSON.parse( text.trim() ) );
	} catch ( error ) {
		const { message } = error as Error;
		throw new Fault(
			name,
			error instanceof SyntaxError
				? sprintf(
						/* translators: %s: the JSON parser's own message. */
						__(
							'This is not JSON. Check its commas and quotes, which must be half-width. (%s)',
							'webmcp-lab'
						),
						message
					)
				: message
		);
	}
}

export async function readJsonFile< T >(
	source: Source,
	read: ( json: unknown ) => T
): Promise< T > {
	refuseIfLarge( source.name, source.size );
	const bytes = await source.arrayBuffer();
	let text: string;
	try {
		text = new TextDecoder( 'utf-8', { fatal: true } ).decode( bytes );
	} catch {
		throw new Fault(
			source.name,
			__( 'This is not UTF-8 text. Save it again with the encoding UTF-8.', 'webmcp-lab' )
		);
	}
	return readJsonText( source.name, text, read );
}

export const readJsonFiles = async < T >(
	files: Source[],
	read: ( json: unknown ) => T[]
): Promise< T[] > =>
	( await Promise.all( files.map( ( file ) => readJsonFile( file, read ) ) ) ).flat();

/** Checked before anything else, as a newer file's new keys would give a misleading fault. */
export function refuseOtherFormat( json: unknown, format: string, place = '' ): void {
	if ( ! isRecord( json ) || json.format !== format ) {
		throw new Fault(
			place,
			sprintf(
				/* translators: %s: the name of a file format. */
				__( 'This is not in the format "%s".', 'webmcp-lab' ),
				format
			)
		);
	}
	if ( Number( json.version ) > 1 ) {
		throw new Fault(
			place,
			sprintf(
				/* translators: %s: a version number. */
				__(
					'This has version %s of the format, which is newer than version 1. Update WebMCP Lab to open it.',
					'webmcp-lab'
				),
				String( json.version )
			)
		);
	}
}
