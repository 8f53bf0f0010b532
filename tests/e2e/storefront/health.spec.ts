import { findProgram, run } from '../../../scripts/lib/programs';
import { STOREFRONT_TOOLS } from '../../../src-ts/tools';
import { openTab } from '../../support/admin';
import { agentOn } from '../../support/agent';
import { startCachedSite } from '../../support/page-cache';
import { expect, test } from '../../support/fixtures';
import { makeToken } from '../../support/origin-trial';
import { changeSettings } from '../../support/storefront';

/** Presses Check now, and returns what does not pass. */
async function problemsOf( page ): Promise< string > {
	await page.getByRole( 'button', { name: 'Check now' } ).click();
	await page.locator( '[data-check=https]' ).waitFor( { timeout: 60_000 } );
	return ( await page.locator( '[data-check]:not([data-status=good])' ).allTextContents() ).join(
		'\n'
	);
}

const siteHealth = ( site ) =>
	site.php( 'return WebMCPLab\\Owner\\Health\\SiteHealth::test_tools();' );
const header = ( line ) => `add_action( 'send_headers', fn () => header( "${ line }" ) );`;

test.beforeEach( async ( { agent, site } ) => {
	await changeSettings( site, { origin_trial_token: makeToken( site.url, 90 ) } );
	await openTab( agent, site, 'start' );
} );

test( 'green means seen working, in Site Health too, which makes no request', async ( {
	site,
	page,
} ) => {
	await site.addPlugin( `add_filter( 'pre_http_request', fn ( $reply, $_, $url ) => str_contains( $url, 'webmcp' ) ? exit( 'A request' ) : $reply, 10, 3 );
		add_action( 'wp_head', fn () => is_front_page() && sleep( 6 ) );` );
	expect( await siteHealth( site ) ).toMatchObject( { status: 'recommended' } );
	expect( await problemsOf( page ) ).toBe( '' );
	await expect( page.locator( '[data-check=token]' ) ).toContainText(
		'signature has not been checked'
	);
	await page.goto( `${ site.url }/wp-admin/site-health.php` );
	await expect( page.locator( '#health-check-issues-good' ) ).toContainText(
		'Agents can see your tools'
	);
	await changeSettings( site, { disabled_tools: [ 'get_cart' ] } );
	expect( await siteHealth( site ) ).toMatchObject( { status: 'recommended' } );
} );

test( 'each fault of a header, a firewall, a theme or an optimiser is found as a guest finds it', async ( {
	site,
	page,
} ) => {
	// These faults break WooCommerce's own scripts too.
	page.removeAllListeners( 'pageerror' );
	for ( const [ fault, expected ] of [
		[ header( 'Permissions-Policy: camera=(), tools=()' ), /^[^\n]*tools=\(self\)[^\n]*$/ ],
		[ header( 'Permissions-Policy: tools=(self)' ), /^$/ ],
		[ header( 'Content-Security-Policy: sandbox allow-scripts' ), /^[^\n]*Remove its sandbox/ ],
		[ header( 'Content-Security-Policy: sandbox allow-scripts allow-same-origin' ), /^$/ ],
		[
			"add_filter( 'rest_pre_dispatch', fn ( $reply, $_, $request ) => ! is_user_logged_in() && str_contains( $request->get_route(), 'webmcp-lab' ) ? new WP_Error( 'no' ) : $reply, 10, 3 );",
			/^[^\n]*cannot reach webmcp-lab.v1[^\n]*$/,
		],
		[
			"add_action( 'template_redirect', fn () => is_user_logged_in() || ( wp_redirect( wp_login_url() ) && exit ), -1 );",
			/^[^\n]*must log in[^\n]*$/,
		],
		[
			"add_action( 'template_redirect', fn () => wp_redirect( 'http://www.localhost/' ) && exit, -1 );",
			/^[^\n]*another host, www.localhost[^\n]*$/,
		],
		[ header( 'Origin-Agent-Cluster: ?0' ), /Origin-Agent-Cluster.*Remove/ ],
		[
			header(
				"Content-Security-Policy: script-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"
			),
			/no tools.*script-src.*nonce/,
		],
		[
			`add_action( 'wp_head', fn () => print '<meta http-equiv="Content-Security-Policy" content="script-src &#39;self&#39;">', 0 );`,
			/no tools.*script-src/,
		],
		[ header( "Content-Security-Policy: connect-src 'none'" ), /no tools.*connect-src/ ],
		[
			"add_filter( 'plugins_url', fn ( $url ) => str_replace( 'storefront.js', 'gone.js', $url ) );",
			/no tools.*gone\.js.*did not load/,
		],
		[
			"add_filter( 'rest_authentication_errors', fn () => is_user_logged_in() ? null : new WP_Error( 'no', 'No', [ 'status' => 401 ] ), 999 );",
			/get_cart failed.*401.*firewall/,
		],
		[
			"add_action( 'template_redirect', fn () => wp_die( 'Back soon', 503 ) );",
			/no tools.*HTTP 503.*maintenance/,
		],
		[
			"add_filter( 'wp_inline_script_attributes', fn ( $all ) => [ 'type' => 'text/delayed' ] + $all, 10 ); add_action( 'admin_init', fn () => remove_all_filters( 'wp_inline_script_attributes' ) );",
			/no tools.*optimiser/,
		],
		[
			"add_action( 'wp', fn () => remove_all_actions( 'wp_footer' ) );",
			/no tools.*wp_footer/,
		],
	] as const ) {
		const remove = await site.addPlugin( fault );
		expect.soft( await problemsOf( page ), fault ).toMatch( expected );
		await remove();
	}
} );

test( 'each fault of the settings, the tokens, the shop or the address is named', async ( {
	site,
	page,
} ) => {
	const valid = makeToken( site.url, 90 );
	for ( const [ changes, expected ] of [
		[ { origin_trial_token: '' }, /no valid origin-trial token/ ],
		[ { origin_trial_token: makeToken( site.url, -1 ) }, /expired on/ ],
		[ { origin_trial_token: makeToken( site.url, 5 ) }, /expires on/ ],
		[
			{ origin_trial_token: makeToken( 'https://example.com:443', 90 ) },
			/is for https:\/\/example.com/,
		],
		[
			{ origin_trial_token: makeToken( site.url, 90, { feature: 'Other' } ) },
			/is for Other, not WebMCP/,
		],
		[
			{ origin_trial_token: makeToken( site.url, 90, { isThirdParty: true } ) },
			/third-party/,
		],
		[ { origin_trial_token: valid, edge_token: makeToken( site.url, 80 ) }, /^$/ ],
		[
			{ disabled_tools: STOREFRONT_TOOLS.map( ( { name } ) => name ) },
			/^[^\n]*Every tool is unticked[^\n]*$/,
		],
		[ { storefront: false }, /^[^\n]*Storefront mode is off[^\n]*$/ ],
	] as const ) {
		await changeSettings( site, changes );
		expect.soft( await problemsOf( page ) ).toMatch( expected );
	}
	await expect( page.locator( '[data-check=token][data-status=good]' ) ).toHaveCount( 2 );

	await changeSettings( site, { disabled_tools: [], storefront: true } );
	await site.setOptions( { woocommerce_coming_soon: 'yes', woocommerce_store_pages_only: 'no' } );
	expect( await problemsOf( page ) ).toMatch( /^[^\n]*Choose Live/ );
	await site.setOptions( { woocommerce_private_link: 'yes', woocommerce_share_key: 'sesame' } );
	await page.reload();
	expect( await problemsOf( page ) ).toMatch(
		/^[^\n]*only visitors with its private link[^\n]*$/
	);
	expect(
		await site.php(
			"add_filter( 'home_url', fn () => 'http://shop.example' ); return WebMCPLab\\Owner\\Health\\Check::https();"
		)
	).toMatchObject( { status: 'critical', advice: expect.stringContaining( 'certificate' ) } );
} );

for ( const [ name, rules, advice ] of [
	[ 'ignores query strings and is cold', 'proxy_cache_key $uri;', /query string/ ],
	[
		'honours Pragma and holds an older page',
		'proxy_cache_bypass $http_pragma $http_cache_control;',
		/old copy/,
	],
] as const ) {
	test( `behind an nginx that ${ name }, the check finds what a guest does`, async ( {
		page,
		browser,
	} ) => {
		test.skip( ! findProgram( 'nginx' ), 'needs nginx' );
		const cached = await startCachedSite( rules );
		try {
			await changeSettings( cached, { storefront: false } );
			await ( name.includes( 'older' ) && fetch( cached.url ) );
			await changeSettings( cached, {
				storefront: true,
				origin_trial_token: makeToken( cached.url, 90 ),
			} );
			await openTab( agentOn( page, cached ), cached, 'start' );
			expect( await problemsOf( page ) ).toMatch( advice );
			const guest = await browser.newPage();
			await guest.goto( cached.url, { waitUntil: 'networkidle' } );
			expect( await guest.webmcp.tools() ).toEqual( [] );
			await guest.close();
		} finally {
			await cached.stop();
		}
	} );
}

test( 'without mbstring the plugin does nothing, and says why', async ( { site } ) => {
	const script = `$_SERVER['HTTP_HOST'] = 'localhost'; require 'wp-load.php';
		echo json_encode( [ has_action( 'wp_footer', [ WebMCPLab\\Storefront\\InlineScript::class, 'print_script' ] ), WebMCPLab\\Owner\\Health\\SiteHealth::test_tools() ] );`;
	expect(
		JSON.parse(
			await run(
				'php',
				[ '-d', 'disable_functions=mb_convert_kana', '-r', script ],
				site.folder
			)
		)
	).toMatchObject( [
		false,
		{ status: 'critical', label: expect.stringContaining( 'mbstring' ) },
	] );
} );
