import { statSync } from 'node:fs';
import { join } from 'node:path';
import { buildPlugin } from './build/plugin';
import { writeZip } from './build/zip';
import { main, ROOT } from './lib/project';

main( async () => {
	const target = join( ROOT, 'webmcp-lab.zip' );
	await buildPlugin();
	writeZip( target );
	console.log( `Wrote webmcp-lab.zip (${ Math.ceil( statSync( target ).size / 1000 ) } KB).` );
} );
