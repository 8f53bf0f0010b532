import AdmZip from 'adm-zip';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getWordPress } from './downloads';

export type Constants = Record< string, string | number | boolean >;

async function addSqliteDriver( content: string ): Promise< void > {
	const zip = join(
		dirname( require.resolve( '@wp-playground/cli' ) ),
		'sqlite-database-integration.zip'
	);
	new AdmZip( zip ).extractAllTo( content );
	await rename(
		join( content, 'plugin-sqlite-database-integration' ),
		join( content, 'sqlite' )
	);
	const dropIn = await readFile( join( content, 'sqlite/db.copy' ), 'utf8' );
	await writeFile(
		join( content, 'db.php' ),
		dropIn.replace( "'{SQLITE_IMPLEMENTATION_FOLDER_PATH}'", "__DIR__ . '/sqlite'" )
	);
}

/** Gives a new site its own copy of WordPress, so that the cached one is never written to. */
export async function copyWordPress( folder: string, sqlite: boolean ): Promise< void > {
	const content = join( folder, 'wp-content' );
	await cp( await getWordPress(), folder, {
		recursive: true,
		dereference: true,
		filter: ( path ) => ! /\.(mo|po)$/.test( path ) || basename( path ).includes( 'zh_TW' ),
	} );
	await mkdir( join( content, 'plugins' ), { recursive: true } );
	await mkdir( join( content, 'mu-plugins' ), { recursive: true } );
	await copyFile(
		join( __dirname, 'local-site.php' ),
		join( content, 'mu-plugins/local-site.php' )
	);
	await writeFile( join( folder, '.salt' ), randomBytes( 32 ).toString( 'hex' ) );
	if ( sqlite ) {
		await addSqliteDriver( content );
	}
}

export const hasWordPress = ( folder: string ): boolean => existsSync( join( folder, '.salt' ) );

export async function writeConfig( folder: string, constants: Constants ): Promise< void > {
	// Logins and carts outlive a restart only while the salts stay the same.
	const salt = await readFile( join( folder, '.salt' ), 'utf8' );
	const salts = [ 'AUTH', 'SECURE_AUTH', 'LOGGED_IN', 'NONCE' ]
		.flatMap( ( name ) => [ `${ name }_KEY`, `${ name }_SALT` ] )
		.map( ( name ) => [ name, name + salt ] );
	const definitions = [ ...salts, ...Object.entries( constants ) ].map(
		( [ name, value ] ) =>
			`defined( '${ name }' ) || define( '${ name }', ${ JSON.stringify( value ) } );`
	);
	await writeFile(
		join( folder, 'wp-config.php' ),
		[
			'<?php',
			...definitions,
			"$table_prefix = 'wp_';",
			"require_once ABSPATH . 'wp-settings.php';\n",
		].join( '\n' )
	);
}

export async function linkPlugins(
	folder: string,
	plugins: Record< string, string >
): Promise< void > {
	for ( const [ slug, source ] of Object.entries( plugins ) ) {
		const link = join( folder, 'wp-content/plugins', slug );
		// This removes a link itself, never the files behind it.
		await rm( link, { recursive: true, force: true } );
		await symlink( source, link, 'junction' );
	}
}
