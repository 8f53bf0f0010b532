import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project';

/** A checkout is built each time. The installed package comes built, and without the tools to build it. */
export async function buildIfCheckout(): Promise< void > {
	if ( existsSync( join( ROOT, 'scripts/build/plugin.ts' ) ) ) {
		console.log( 'Building…' );
		await ( await import( '../build/plugin' ) ).buildPlugin();
	}
}
