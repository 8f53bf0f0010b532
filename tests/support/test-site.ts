import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/project';
import { startCopiedSite } from '../../scripts/site/copies';
import { pluginFolder, themeFolder } from '../../scripts/site/downloads';
import type { SiteOptions } from '../../scripts/site/site';
import { setUpStack, STACK_PLUGINS, STACK_THEME } from '../../scripts/site/stack';

export type TestSiteOptions = Omit< SiteOptions, 'plugins' > & {
	/** Slugs from the cache. Default: WooCommerce. */
	plugins?: string[];
	/** The typical shop of scripts/site/stack.ts, with its own plugins and theme. */
	stack?: boolean;
	/** False leaves this plugin itself out. */
	withPlugin?: boolean;
	/** A slug from the cache. It needs no site of its own. */
	theme?: string;
	/** Names of files in tests/fixtures/plugins. They need no site of their own. */
	testPlugins?: string[];
};

export type TestSite = Awaited< ReturnType< typeof startTestSite > >;

export const cachedPlugin = ( slug: string ) =>
	pluginFolder(
		slug,
		( slug === 'woocommerce' && process.env.WEBMCP_LAB_WOOCOMMERCE ) || undefined
	);

export const missingPlugins = ( {
	stack,
	plugins = stack ? STACK_PLUGINS : [ 'woocommerce' ],
	theme = stack ? STACK_THEME : undefined,
}: TestSiteOptions ) => [
	...plugins.filter( ( slug ) => ! existsSync( cachedPlugin( slug ) ) ),
	...( theme && ! existsSync( themeFolder( theme ) ) ? [ theme ] : [] ),
];

export async function startTestSite( {
	stack,
	plugins = stack ? STACK_PLUGINS : [ 'woocommerce' ],
	withPlugin = true,
	...options
}: TestSiteOptions = {} ) {
	const site = await startCopiedSite( {
		...options,
		plugins: {
			...( withPlugin && { 'webmcp-lab': ROOT } ),
			...Object.fromEntries( plugins.map( ( slug ) => [ slug, cachedPlugin( slug ) ] ) ),
		},
	} );
	if ( stack ) {
		await setUpStack( site );
	}
	const secret = randomUUID();
	const control = await readFile( join( ROOT, 'tests/fixtures/control.php' ), 'utf8' );
	await writeFile( join( site.folder, 'control.php' ), control.replace( '{SECRET}', secret ) );
	const logFile = join( site.folder, 'wp-content/debug.log' );
	const snippets = new Set< string >();

	async function order( body: object, path = '' ) {
		const response = await fetch( `${ site.url }${ path }/control.php`, {
			method: 'POST',
			body: JSON.stringify( { secret, ...body } ),
		} );
		const text = await response.text();
		try {
			return JSON.parse( text );
		} catch {
			throw new Error(
				`PHP failed: ${ text.slice( -300 ) }\n${ ( await log() ).slice( -1500 ) }`
			);
		}
	}
	const log = () => readFile( logFile, 'utf8' ).catch( () => '' );

	/** Runs PHP as the administrator, with `$args`, and returns what it returns. */
	const php = ( code: string, args: unknown = null ) => order( { code, args } );

	/** Adds PHP to every request, as another plugin would. Returns the function that takes it away. */
	async function addPlugin( code: string, name = 'snippet' ) {
		const file = join( site.folder, `wp-content/mu-plugins/${ randomUUID() }-${ name }.php` );
		snippets.add( file );
		// A request in flight could otherwise make OPcache keep the file half-written.
		await writeFile( `${ file }.part`, `<?php ${ code }` );
		await rename( `${ file }.part`, file );
		return () => rm( file, { force: true } );
	}

	// OPcache tells a change by the file's time in whole seconds, so it can miss one for good.
	const replaceConfig = ( text: string ) =>
		php(
			`$file = ABSPATH . 'wp-config.php';
			file_put_contents( "$file.part", $args );
			rename( "$file.part", $file );
			wp_opcache_invalidate( $file, true );`,
			text
		);

	return {
		...site,
		php,
		log,

		/** Another site of a network. */
		within: ( path: string ) => ( {
			php: ( code: string ) => order( { code, args: null }, path ),
		} ),

		/** What PHP logged against this plugin's own files, and every database error. */
		async complaints() {
			const entries = ( await log() ).split( /^(?=\[)/m );
			return entries.filter(
				( entry ) =>
					entry.split( '\n' )[ 0 ].includes( `${ ROOT }/includes` ) ||
					entry.includes( 'database error' )
			);
		},
		setOptions: ( values: object ) =>
			php( 'foreach ( $args as $name => $value ) update_option( $name, $value );', values ),

		/** Changes wp-config.php from the next request on. Returns the function that puts it back. */
		async editConfig( edit: ( text: string ) => string ) {
			const before = await readFile( join( site.folder, 'wp-config.php' ), 'utf8' );
			await replaceConfig( edit( before ) );
			return () => replaceConfig( before );
		},

		addPlugin,

		/** Adds a file of tests/fixtures/plugins to every request. Returns the function that takes it away. */
		async addTestPlugin( name: string ) {
			const source = await readFile(
				join( ROOT, `tests/fixtures/plugins/${ name }.php` ),
				'utf8'
			);
			return addPlugin( source.replace( '<?php', '' ), name );
		},

		async useTheme( slug: string ) {
			const link = join( site.folder, 'wp-content/themes', slug );
			await rm( link, { force: true } );
			await symlink( themeFolder( slug ), link, 'junction' );
			await php( 'switch_theme( $args );', slug );
		},

		/** Keeps the database as it is now, for reset(). */
		snapshot: () => order( { database: 'snapshot' } ),

		async reset() {
			for ( const file of [ ...snippets, logFile ] ) {
				await rm( file, { force: true } );
			}
			snippets.clear();
			if ( ! ( await order( { database: 'restore' } ) ) ) {
				throw new Error( 'The database could not be restored.' );
			}
			if ( process.env.WEBMCP_LAB_SHORT_STATEMENTS ) {
				await this.addTestPlugin( 'short-statements' );
			}
		},
	};
}
