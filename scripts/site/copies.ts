import { createHash } from 'node:crypto';
import {
	copyFileSync,
	existsSync,
	linkSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	statSync,
} from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort } from '../lib/ports';
import { run } from '../lib/programs';
import { CACHE, ROOT } from '../lib/project';
import { getWordPress } from './downloads';
import { hasPhpWith } from './native-php';
import { startSite, type Site, type SiteOptions } from './site';

/** Sites that were set up once, to be copied, and the copies in use. One folder, so that files can be linked. */
const COPIES = join( CACHE, 'test-sites' );

const KEPT_MS = 24 * 60 * 60 * 1000;

/** No site writes in these, so copies share their files. */
const READ_ONLY = [ 'wp-admin', 'wp-includes', 'themes', 'sqlite' ];

const digest = ( value: unknown ): string =>
	createHash( 'sha256' ).update( JSON.stringify( value ) ).digest( 'hex' ).slice( 0, 16 );

const textsIn = ( folder: string ): string[] =>
	readdirSync( folder, { recursive: true, encoding: 'utf8' } )
		.filter( ( file ) => /\.(php|ts)$/.test( file ) )
		.sort()
		.map( ( file ) => readFileSync( join( folder, file ), 'utf8' ) );

/** Changes when the plugin does: by its source for this one, by its folder for a released one. */
const versionOf = ( folder: string ): unknown =>
	folder === ROOT ? textsIn( join( ROOT, 'includes' ) ) : [ folder, statSync( folder ).mtimeMs ];

function copyTree( from: string, to: string, shared = false ): void {
	mkdirSync( to, { recursive: true } );
	for ( const entry of readdirSync( from, { withFileTypes: true } ) ) {
		const paths = [ join( from, entry.name ), join( to, entry.name ) ] as const;
		if ( entry.isDirectory() ) {
			copyTree( ...paths, shared || READ_ONLY.includes( entry.name ) );
		} else if ( entry.isFile() ) {
			( shared ? linkSync : copyFileSync )( ...paths );
		}
	}
}

/** Starts a site in a new folder, as a copy of `original` if there is one. */
async function startFrom( original: string | undefined, options: SiteOptions ): Promise< Site > {
	await mkdir( COPIES, { recursive: true } );
	const documentRoot = await mkdtemp( join( COPIES, 'site-' ) );
	const port = await freePort( options.port );
	if ( original ) {
		copyTree( original, documentRoot );
		await run( 'php', [
			join( __dirname, 'change-port.php' ),
			join( documentRoot, options.path ?? '' ),
			await readFile( join( original, '.port' ), 'utf8' ),
			String( port ),
		] );
	}
	await writeFile( join( documentRoot, '.port' ), String( port ) );
	return startSite( { ...options, documentRoot, port } );
}

/** The folder of a site with these options, which is set up from `parent` unless it is there already. */
async function setUpOnce( parent: string | undefined, options: SiteOptions ): Promise< string > {
	const versions = Object.values( options.plugins ).map( versionOf );
	const origin = parent ?? [ versionOf( await getWordPress() ), textsIn( __dirname ) ];
	const target = join( COPIES, digest( [ origin, { ...options, plugins: versions } ] ) );
	if ( ! existsSync( target ) ) {
		const steps = parent ? ( [ 'activate', 'content' ] as const ) : undefined;
		const site = await startFrom( parent, { ...options, steps: steps && [ ...steps ] } );
		await site.stop();
		// Another worker may have finished the same site first.
		await rename( site.documentRoot, target ).catch( () =>
			rm( site.documentRoot, { recursive: true } )
		);
	}
	return target;
}

/** Like startSite(), but an SQLite site is a copy of one that was set up before. */
export async function startCopiedSite( options: SiteOptions ): Promise< Site > {
	const { plugins, path = '', locale = 'en_US', demo = true, constants = {} } = options;
	if ( constants.DB_HOST || options.playground || ! ( await hasPhpWith( 'pdo_sqlite' ) ) ) {
		return startSite( options );
	}
	// Each stage adds plugins to the one before, so that a change to this plugin repeats only the last.
	const { 'webmcp-lab': own, ...others } = plugins;
	const shop: SiteOptions[ 'plugins' ] = others.woocommerce
		? { woocommerce: others.woocommerce }
		: {};
	let original = await setUpOnce( undefined, { plugins: shop, path, locale, demo: false } );
	if ( Object.keys( others ).length > Object.keys( shop ).length ) {
		original = await setUpOnce( original, { plugins: others, path, locale, demo: false } );
	}
	if ( own ) {
		original = await setUpOnce( original, { plugins, path, locale, demo } );
	}
	const site = await startFrom( original, { ...options, steps: [] } );
	return {
		...site,
		async stop() {
			await site.stop();
			await rm( site.documentRoot, { recursive: true, maxRetries: 3 } );
		},
	};
}

export async function removeOldCopies(): Promise< void > {
	for ( const name of existsSync( COPIES ) ? readdirSync( COPIES ) : [] ) {
		if ( Date.now() - statSync( join( COPIES, name ) ).mtimeMs > KEPT_MS ) {
			await rm( join( COPIES, name ), { recursive: true } );
		}
	}
}
