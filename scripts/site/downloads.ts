import AdmZip from 'adm-zip';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CACHE, messageOf } from '../lib/project';
import { unpackDebianWordPress } from './debian';
import { TESTED_PLUGINS, TESTED_THEMES } from './tested-versions';

/** Fills a scratch folder and returns the part of it to keep. */
type Source = ( scratch: string ) => Promise< string >;

const fromZip =
	( url: string, folder: string ): Source =>
	async ( scratch ) => {
		const response = await fetch( url, {
			signal: AbortSignal.timeout( 300_000 ),
		} );
		if ( ! response.ok ) {
			throw new Error( `HTTP ${ response.status }` );
		}
		new AdmZip( Buffer.from( await response.arrayBuffer() ) ).extractAllTo( scratch );
		return join( scratch, folder );
	};

/** The folder appears whole or not at all, so an interrupted download is never taken as done. */
async function cached(
	name: string,
	target: string,
	sources: Record< string, Source >
): Promise< string > {
	if ( existsSync( target ) ) {
		return target;
	}
	await mkdir( dirname( target ), { recursive: true } );
	const failures: string[] = [];
	for ( const [ origin, source ] of Object.entries( sources ) ) {
		console.log( `Getting ${ name } from ${ origin }…` );
		const scratch = await mkdtemp( `${ target }.part-` );
		try {
			await rename( await source( scratch ), target );
			return target;
		} catch ( error ) {
			failures.push( `${ origin }: ${ messageOf( error ) }` );
		} finally {
			await rm( scratch, { recursive: true, force: true } );
		}
	}
	throw new Error(
		`${ name } could not be downloaded (${ failures.join( '; ' ) }). Put a copy in ${ target }`
	);
}

export const getWordPress = (): Promise< string > =>
	cached( 'WordPress', join( CACHE, 'wordpress' ), {
		'wordpress.org': fromZip( 'https://wordpress.org/latest.zip', 'wordpress' ),
		"Debian's packages": unpackDebianWordPress,
	} );

export const pluginFolder = ( slug: string, version?: string ): string =>
	join( CACHE, 'plugins', version ? `${ slug }-${ version }` : slug );

export const themeFolder = ( slug: string ): string => join( CACHE, 'themes', slug );

export const getTheme = ( slug: string ): Promise< string > =>
	cached( slug, themeFolder( slug ), {
		'wordpress.org': fromZip(
			`https://downloads.wordpress.org/theme/${ slug }.${ TESTED_THEMES[ slug ] }.zip`,
			slug
		),
	} );

/** Without a version, the tested one. The version may be `latest`. */
export function getPlugin( slug: string, version?: string ): Promise< string > {
	const release = version === 'latest' ? 'latest-stable' : version;
	return cached( slug, pluginFolder( slug, version ), {
		'wordpress.org': fromZip(
			`https://downloads.wordpress.org/plugin/${ slug }.${ release ?? TESTED_PLUGINS[ slug ]?.version }.zip`,
			slug
		),
	} );
}
