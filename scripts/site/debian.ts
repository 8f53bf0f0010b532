import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../lib/programs';

/** Debian replaces the libraries inside WordPress with links to these packages. */
const PACKAGES = [
	'wordpress',
	'wordpress-l10n',
	'wordpress-theme-twentytwentyfive',
	'libjs-cropper',
	'libjs-jquery-ui',
	'libjs-lodash',
	'libjs-underscore',
	'libphp-phpmailer',
	'php-getid3',
];

async function machineMirror(): Promise< string > {
	const sources = await run( 'apt-get', [ 'update', '--print-uris' ] );
	const mirror = sources.match( /^'(\S+\/debian)\/dists\//m )?.[ 1 ];
	if ( ! mirror ) {
		throw new Error( 'this machine has no Debian mirror' );
	}
	return mirror;
}

/**
 * Unpacks WordPress from Debian unstable, as stable's is too old for WooCommerce.
 * apt works on lists of its own here, so it needs no root and the machine stays as it is.
 */
export async function unpackDebianWordPress( scratch: string ): Promise< string > {
	await mkdir( join( scratch, 'lists/partial' ), { recursive: true } );
	await writeFile(
		join( scratch, 'sources.list' ),
		`deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${ await machineMirror() } unstable main\n`
	);
	const options = [
		`Dir::Etc::SourceList=${ scratch }/sources.list`,
		'Dir::Etc::SourceParts=-',
		`Dir::State::Lists=${ scratch }/lists`,
		'Dir::State::Status=/dev/null',
		`Dir::Cache=${ scratch }`,
		'Acquire::Languages=none',
	].flatMap( ( option ) => [ '-o', option ] );
	await run( 'apt-get', [ ...options, 'update' ] );
	await run( 'apt-get', [ ...options, 'download', ...PACKAGES ], scratch );
	for ( const file of await readdir( scratch ) ) {
		if ( file.endsWith( '.deb' ) ) {
			await run( 'dpkg-deb', [ '--extract', file, 'root' ], scratch );
		}
	}

	const wordpress = join( scratch, 'wordpress' );
	await cp( join( scratch, 'root/usr/share/wordpress' ), wordpress, {
		recursive: true,
		dereference: true,
		filter: existsSync,
	} );
	await rm( join( wordpress, 'wp-config.php' ) );
	return wordpress;
}
