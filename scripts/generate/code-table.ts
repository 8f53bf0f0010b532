import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../lib/project';

export type Meanings = Record< string, string >;

/** A failure is made with its status and then its code, in both languages. */
const FAILURE =
	/(?<!=> |case )'(needs_input|invalid_input|not_found|refused|unavailable|unknown_outcome)',\s*'([a-z_]+)',/g;

/** What each code of a failure or a notice means, from src-ts/codes. */
export async function readMeanings(): Promise< Meanings > {
	const folder = join( ROOT, 'src-ts/codes' );
	const meanings: Meanings = {};
	for ( const file of ( await readdir( folder ) ).sort() ) {
		Object.assign(
			meanings,
			( await import( pathToFileURL( join( folder, file ) ).href ) ).CODES
		);
	}
	return meanings;
}

/** The statuses with which the source gives each failure's code. */
export async function findStatuses(): Promise< Map< string, Set< string > > > {
	const statuses = new Map< string, Set< string > >();
	for ( const folder of [
		'includes',
		'src-ts/adapters',
		'src-ts/core',
		'src-ts/entries',
		'src-ts/tools',
	] ) {
		const files = await readdir( join( ROOT, folder ), { recursive: true } );
		for ( const file of files.filter( ( name ) => /\.(php|ts)$/.test( name ) ) ) {
			const source = await readFile( join( ROOT, folder, file ), 'utf8' );
			for ( const [ , status = '', code = '' ] of source.matchAll( FAILURE ) ) {
				statuses.set( code, ( statuses.get( code ) ?? new Set< string >() ).add( status ) );
			}
		}
	}
	return statuses;
}

export function codeTable( meanings: Meanings, statuses: Map< string, Set< string > > ): string {
	const rows = Object.keys( meanings )
		.sort()
		.map( ( code ) => {
			const given = [ ...( statuses.get( code ) ?? [] ) ]
				.sort()
				.map( ( status ) => `\`${ status }\`` );
			return `| \`${ code }\` | ${ given.join( ', ' ) } | ${ meanings[ code ] } |`;
		} );
	return [ '| `code` | `status` | Meaning |', '|---|---|---|', ...rows ].join( '\n' );
}
