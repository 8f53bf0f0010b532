import { cpus } from 'node:os';
import { chromium } from 'playwright';
import { activity } from './bench/activity';
import { audit } from './bench/audit';
import { callTimes, idsOf } from './bench/calls';
import { largeCheckout } from './bench/checkout';
import { crowd } from './bench/crowd';
import { discounts } from './bench/discounts';
import { longCatalogue } from './bench/long';
import { tableRow, type Figure } from './bench/measure';
import { neighbour } from './bench/neighbour';
import { pages } from './bench/pages';
import { publicPage } from './bench/public-page';
import { scale, seed } from './bench/scale';
import { openShopper, type Shopper } from './bench/shopper';
import { startBenchSite } from './bench/site';
import { sizes } from './bench/sizes';
import { storefront } from './bench/storefront';
import { buildPlugin } from './build/plugin';
import { findBrowser, LOOPBACK_ONLY_ARGS } from './lib/browser';
import { findProgram } from './lib/programs';
import { main } from './lib/project';
import { hasPhpWith } from './site/native-php';

const ON_THE_DEMO = [ 'calls', 'sizes', 'page', 'crowd', 'neighbour', 'pages' ] as const;
const ON_THEIR_OWN_SITES = [ 'long', 'checkout' ] as const;
/** In the order in which they run. Those after the demo's find 100 more products, and the last adds 100,000. */
const PARTS = [
	...ON_THE_DEMO,
	...ON_THEIR_OWN_SITES,
	'audit',
	'storefront',
	'activity',
	'discounts',
	'scale',
] as const;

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
	const site = await startBenchSite();
	const browser = await chromium.launch( {
		executablePath: await findBrowser(),
		args: LOOPBACK_ONLY_ARGS,
	} );
	const guest = (): Promise< Shopper > => openShopper( browser, site.url );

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
		checkout: async () => largeCheckout( browser ),
		long: async () => longCatalogue( browser ),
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
			if ( ! [ ...ON_THE_DEMO, ...ON_THEIR_OWN_SITES ].some( ( part ) => part === name ) ) {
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
	}
} );
