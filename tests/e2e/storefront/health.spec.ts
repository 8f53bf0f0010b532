import { expect, test } from '../../support/fixtures';
import { makeToken } from '../../support/origin-trial';
import { changeSettings } from '../../support/storefront';

/** What the check does not pass, as "check: message cure". */
const problemsOf = async ( site ): Promise< string[] > =>
	( await site.php( 'return array_values( WebMCPLab\\Owner\\Health\\Check::findings() );' ) )
		.filter( ( { status } ) => status !== 'good' )
		.map( ( { check, message, cure } ) => `${ check }: ${ message } ${ cure }` );

test.beforeEach( ( { site } ) =>
	changeSettings( site, { origin_trial_token: makeToken( site.url, 90 ) } )
);

test( 'a sound shop passes, in Site Health too', async ( { agent, site, page } ) => {
	expect( await problemsOf( site ) ).toEqual( [] );
	await agent.logIn();
	await page.goto( `${ site.url }/wp-admin/site-health.php` );
	await expect( page.locator( '#health-check-issues-good' ) ).toContainText(
		'Agents can see your tools'
	);
} );

test( 'each header, firewall or theme fault is found as a guest finds it, with its cure', async ( {
	site,
} ) => {
	const header = ( line ) => `add_action( 'send_headers', fn () => header( "${ line }" ) );`;
	for ( const [ fault, expected ] of [
		[ header( 'Permissions-Policy: camera=(), tools=()' ), /^headers: .*tools=\(self\)/ ],
		[ header( 'Origin-Agent-Cluster: ?0' ), /^headers: .*Origin-Agent-Cluster.*Remove/ ],
		[ header( "Content-Security-Policy: script-src 'self'" ), /^headers: .*nonce/ ],
		[
			"add_filter( 'rest_authentication_errors', fn () => is_user_logged_in() ? null : new WP_Error( 'no', 'No', [ 'status' => 401 ] ), 999 );",
			/^rest: .*401.*firewall/,
		],
		[
			"add_action( 'wp', fn () => remove_all_actions( 'wp_footer' ) );",
			/^loader: .*wp_footer/,
		],
	] as const ) {
		const remove = await site.addPlugin( fault );
		expect( await problemsOf( site ) ).toEqual( [ expect.stringMatching( expected ) ] );
		await remove();
	}
	await site.addPlugin( header( 'Permissions-Policy: tools=(self)' ) );
	expect( await problemsOf( site ) ).toEqual( [] );
} );

test( 'each fault of the token, the shop or the address is named', async ( { site } ) => {
	for ( const [ token, expected ] of [
		[ '', /no valid origin-trial token/ ],
		[ makeToken( site.url, -1 ), /expired on/ ],
		[ makeToken( site.url, 5 ), /expires on/ ],
		[ makeToken( 'https://example.com:443', 90 ), /is for https:\/\/example.com/ ],
		[ makeToken( site.url, 90, 'Other' ), /is for Other, not WebMCP/ ],
	] as const ) {
		await changeSettings( site, { origin_trial_token: token } );
		expect( await problemsOf( site ) ).toEqual( [ expect.stringMatching( expected ) ] );
	}
	await site.setOptions( { woocommerce_coming_soon: 'yes' } );
	expect( await problemsOf( site ) ).toContainEqual(
		expect.stringMatching( /^coming_soon: .*Choose Live/ )
	);
	expect(
		await site.php(
			"add_filter( 'home_url', fn () => 'http://shop.example' ); return WebMCPLab\\Owner\\Health\\BrowserChecks::https();"
		)
	).toMatchObject( {
		status: 'critical',
		cure: expect.stringContaining( 'certificate' ),
	} );
} );
