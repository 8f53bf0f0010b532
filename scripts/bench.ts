import { copyFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { activity } from './bench/activity';
import { audit } from './bench/audit';
import { callTimes, idsOf } from './bench/calls';
import { crowd } from './bench/crowd';
import { discounts } from './bench/discounts';
import { tableRow, type Figure } from './bench/measure';
import { neighbour } from './bench/neighbour';
import { pages } from './bench/pages';
import { publicPage } from './bench/public-page';
import { scale, seed } from './bench/scale';
import { openShopper, type Shopper } from './bench/shopper';
import { sizes } from './bench/sizes';
import { storefront } from './bench/storefront';
import { buildPlugin } from './build/plugin';
import { findBrowser, LOOPBACK_ONLY_ARGS } from './lib/browser';
import { findProgram } from './lib/programs';
import { main, ROOT } from './lib/project';
import { getPlugin } from './site/downloads';
import { startMariaDb } from './site/mariadb';
import { hasPhpWith } from './site/native-php';
import { startSite } from './site/site';

const ON_THE_DEMO = [ 'calls', 'sizes', 'page', 'crowd', 'neighbour', 'pages' ] as const;
/** In the order in which they run. Those after the demo's find 100 more products, and the last adds 100,000. */
const PARTS = [ ...ON_THE_DEMO, 'audit', 'storefront', 'activity', 'discounts', 'scale' ] as const;

main( async () => {
	const asked = process.argv.slice( 2 );
	if ( asked.some( ( name ) => ! PARTS.some( ( part ) => part === name ) ) ) {
		throw new Error( `Usage: npm run bench -- [${ PARTS.join( '] [' ) }]` );
	}
	if ( ! findProgram( 'mariadbd' ) || ! ( await hasPhpWith( 'mysqli' ) ) ) {
		throw new Error(
			'The benchmark needs MariaDB, and PHP with mysqli. On Debian: apt-get install mariadb-server php-mysql'
		);
	}
	process.on( 'SIGINT', () => process.exit( 130 ) );
	await buildPlugin();
	const plugins = {
		'webmcp-lab': ROOT,
		woocommerce: await getPlugin( 'woocommerce' ),
	};
	const database = await startMariaDb();
	const site = await startSite( {
		plugins,
		constants: { ...database.constants, WP_DEBUG: false },
	} );
	await copyFile(
		join( __dirname, 'bench/probe.php' ),
		join( site.folder, 'wp-content/mu-plugins/probe.php' )
	);
	const browser = await chromium.launch( {
		executablePath: await findBrowser(),
		args: LOOPBACK_ONLY_ARGS,
	} );
	const guest = (): Promise< Shopper > => openShopper( browser, site.url );

	// A first page view adds a navigation post, which must not take an id among the seeded ones.
	await ( await fetch( site.url ) ).text();
	let seeding: Promise< unknown > | undefined;
	const seedOnce = (): Promise< unknown > => ( seeding ??= seed( site, 100 ) );

	const parts: Record< ( typeof PARTS )[ number ], () => Promise< AsyncGenerator< Figure > > > = {
		calls: async () => callTimes( await guest(), await guest() ),
		sizes: async () => sizes( await guest(), await guest(), site.url ),
		page: async () => publicPage( site.url ),
		crowd: async () => crowd( site.url, ( await idsOf( await guest(), '鍵盤' ) )[ 0 ] ?? 0 ),
		neighbour: async () => neighbour( site, await guest(), await guest() ),
		pages: async () => pages( browser, site.url, seedOnce ),
		storefront: async () => storefront( await guest(), site.url ),
		activity: async () => activity( site, browser ),
		discounts: async () => discounts( site, await guest() ),
		audit: async () => audit( site, browser ),
		scale: async () => scale( site, await guest() ),
	};
	try {
		console.log(
			`${ cpus().length } × ${ cpus()[ 0 ]?.model }, Chromium ${ browser.version() }. Times are medians.\n`
		);
		console.log(
			'| Measure | WebMCP Lab | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|'
		);
		for ( const name of PARTS.filter( ( part ) => ! asked.length || asked.includes( part ) ) ) {
			if ( ! ON_THE_DEMO.some( ( part ) => part === name ) ) {
				await seedOnce();
			}
			for await ( const figure of await parts[ name ]() ) {
				console.log( tableRow( figure ) );
			}
			await Promise.all( browser.contexts().map( ( context ) => context.close() ) );
		}
	} finally {
		await browser.close();
		await site.stop();
		await database.stop();
	}
} );
