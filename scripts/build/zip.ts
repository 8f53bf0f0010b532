import AdmZip from 'adm-zip';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/project';

const CONTENTS = [
	'assets',
	'includes',
	'languages',
	'LICENSE',
	'readme.txt',
	// The source of the bundles, for whoever has only the zip.
	'src-ts',
	'uninstall.php',
	'webmcp-lab.php',
];

/** Packs the built plugin, as wp-admin's Upload Plugin takes it. */
export function writeZip( target: string ): void {
	const zip = new AdmZip();
	for ( const name of CONTENTS ) {
		const path = join( ROOT, name );
		if ( statSync( path ).isDirectory() ) {
			zip.addLocalFolder( path, `webmcp-lab/${ name }` );
		} else {
			zip.addLocalFile( path, 'webmcp-lab' );
		}
	}
	zip.writeZip( target );
}
