import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve( __dirname, '../..' );

export const CACHE = resolve(
	process.env.WEBMCP_LAB_CACHE || join( homedir(), '.cache', 'webmcp-lab' )
);

export const messageOf = ( error: unknown ): string =>
	error instanceof Error ? error.message : String( error );

/** Runs a command's body, and turns a failure into one line and a non-zero exit code. */
export function main( body: () => Promise< void > ): void {
	body().catch( ( error: unknown ) => {
		console.error( `\n${ messageOf( error ) }` );
		process.exit( 1 );
	} );
}
