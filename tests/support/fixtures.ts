import { test as base, expect } from '@playwright/test';
import { LOOPBACK_ONLY_ARGS } from '../../scripts/lib/browser';
import { hasPhpWith } from '../../scripts/site/native-php';
import { agentOn, type Agent } from './agent';
import { missingPlugins, startTestSite, type TestSite, type TestSiteOptions } from './test-site';

export { expect };

interface Fixtures {
	/** Choose the site with test.use(). The default is the demo shop. */
	siteOptions: TestSiteOptions;
	/** The site as it was when new. A PHP error from this plugin fails the test. */
	site: TestSite;
	/** A new guest, on no page yet. An uncaught script error fails the test. */
	agent: Agent;
}

export const test = base.extend< Fixtures, { sites: Map< string, TestSite > } >( {
	siteOptions: [ {}, { option: true } ],

	launchOptions: ( { launchOptions }, use ) =>
		use( { ...launchOptions, args: LOOPBACK_ONLY_ARGS } ),

	sites: [
		async ( {}, use ) => {
			const sites = new Map< string, TestSite >();
			// Each site has a handler that stops its server on exit.
			process.setMaxListeners( 100 );
			await use( sites );
			await Promise.all( [ ...sites.values() ].map( ( site ) => site.stop() ) );
		},
		{ scope: 'worker', timeout: 120_000 },
	],

	async site( { sites, siteOptions }, use ) {
		const missing = missingPlugins( siteOptions );
		base.skip( missing.length > 0, `needs ${ missing.join( ' and ' ) }` );
		base.skip(
			siteOptions.stack === true && ! ( await hasPhpWith( 'pdo_sqlite' ) ),
			'needs PHP with pdo_sqlite'
		);

		const { theme, testPlugins = [], ...ownSite } = siteOptions;
		const key = JSON.stringify( { plugins: [ 'woocommerce' ], ...ownSite } );
		let site = sites.get( key );
		if ( ! site ) {
			site = await startTestSite( ownSite );
			sites.set( key, site );
			await site.snapshot();
		}
		await site.reset();
		await Promise.all( testPlugins.map( site.addTestPlugin ) );
		if ( theme ) {
			await site.useTheme( theme );
		}
		await use( site );
		expect( await site.complaints() ).toEqual( [] );
	},

	async agent( { site, page }, use ) {
		const errors: string[] = [];
		page.on( 'pageerror', ( error ) => errors.push( error.stack || error.message ) );
		await use( agentOn( page, site ) );
		// A page reports its calls as it closes, which must not count in the next test.
		await page
			.context()
			.addCookies( [ { name: 'webmcp_lab_eval', value: '1', url: site.url } ] );
		// wp-admin's own view transition fails on the way to a wp_die() page.
		expect(
			errors.filter( ( error ) => ! error.startsWith( 'Transition was aborted' ) )
		).toEqual( [] );
	},
} );

/** For `--woocommerce`, where a feature or a plugin needs a later one. */
export async function skipBeforeWooCommerce( site: TestSite, version: string ) {
	const isOlder = await site.php( "return version_compare( WC_VERSION, $args, '<' );", version );
	base.skip( isOlder, `needs WooCommerce ${ version }` );
}
