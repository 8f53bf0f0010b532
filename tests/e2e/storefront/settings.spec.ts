import { STOREFRONT_TOOLS } from '../../../src-ts/tools';
import { accessibilityViolations } from '../../support/accessibility';
import { expect, test } from '../../support/fixtures';
import { makeToken, TRUST_TEST_KEY } from '../../support/origin-trial';
import { changeSettings } from '../../support/storefront';

const SETTINGS = '/wp-admin/tools.php?page=webmcp-lab&tab=settings';
const save = ( page ) =>
	Promise.all( [
		page.waitForEvent( 'load' ),
		page.getByRole( 'button', { name: 'Save Changes' } ).click(),
	] );

test( 'the page switches tools and edits destinations, and guests get the result', async ( {
	agent,
	site,
	page,
} ) => {
	const all = STOREFRONT_TOOLS.map( ( { name } ) => name );
	const names = all.filter( ( name ) => name !== 'get_orders' );
	await agent.open( '/' );
	expect( await agent.toolNames() ).toEqual( names.toSorted() );
	expect( all.length ).toBeLessThanOrEqual( 22 );

	await agent.logIn();
	await page.goto( site.url + SETTINGS );
	await expect( page.getByRole( 'group', { name: 'Tools' } ).locator( 'code' ) ).toHaveText(
		all
	);
	await page.getByLabel( 'apply_coupon' ).uncheck();
	await page.getByLabel( 'Label: pricing' ).fill( '"方案" <i>' );
	await page.getByLabel( 'Hide: docs', { exact: true } ).check();
	await page.getByLabel( 'Label: new destination' ).fill( 'Sale' );
	await page.getByLabel( 'Address: new destination' ).fill( '／shop/?on_sale=1' );
	await save( page );
	await page.getByLabel( 'Label: new destination' ).fill( 'Bad' );
	await page.getByLabel( 'Address: new destination' ).fill( 'javascript:alert(1)' );
	await save( page );
	await expect( page.getByText( 'The destination “Bad” needs an address' ) ).toBeVisible();
	await expect( page.getByLabel( 'Label: pricing' ) ).toHaveValue( '"方案" <i>' );
	await page.getByLabel( 'Synonyms' ).fill( 'unsaved' );
	await page.getByRole( 'button', { name: 'Check now' } ).click();
	await expect( page.locator( '[data-check=call]' ) ).toBeVisible();
	await expect( page.getByLabel( 'Synonyms' ) ).toHaveValue( 'unsaved' );
	expect( await accessibilityViolations( page, '.wrap' ) ).toEqual( [] );

	await page.context().clearCookies();
	await agent.open( '/' );
	expect( await agent.toolNames() ).toEqual(
		names.filter( ( name ) => name !== 'apply_coupon' ).sort()
	);
	const { targets } = await agent.call( 'get_navigation_targets' );
	expect( targets ).toContainEqual( {
		id: 'pricing',
		label: '"方案" <i>',
		url: `${ site.url }/pricing/`,
	} );
	expect( targets ).toContainEqual( {
		id: 'sale',
		label: 'Sale',
		url: `${ site.url }/shop/?on_sale=1`,
	} );
	expect( targets.filter( ( { id } ) => [ 'docs', 'bad' ].includes( id ) ) ).toEqual( [] );
} );

test( 'no destination replaces another, and a refused row stays in the form', async ( {
	agent,
	site,
	page,
} ) => {
	const [ id, label, address ] = [ 'Id', 'Label', 'Address' ].map( ( name ) =>
		page.getByLabel( `${ name }: new destination` )
	);
	await agent.logIn();
	await page.goto( site.url + SETTINGS );
	await page.getByLabel( 'Hide: docs', { exact: true } ).check();
	for ( const [ name, path ] of [
		[ 'Sale', '/a/' ],
		[ 'SALE', '/b/' ],
		[ 'Cart', '/c/' ],
	] ) {
		await label.fill( name );
		await address.fill( path );
		await save( page );
	}
	await expect( page.getByText( 'the new one is “cart-2”' ) ).toBeVisible();
	for ( const [ path, reason ] of [
		[ '', 'needs an address' ],
		[ '/?add-to-cart=101', 'does something' ],
	] ) {
		await id.fill( 'buy' );
		await label.fill( 'Buy' );
		await address.fill( path );
		await save( page );
		await expect( page.getByText( reason ) ).toBeVisible();
		expect(
			await Promise.all( [ id, label, address ].map( ( field ) => field.inputValue() ) )
		).toEqual( [ 'buy', 'Buy', path ] );
	}
	await page.getByLabel( 'Synonyms' ).fill( 'unsaved' );
	await page.getByRole( 'button', { name: 'Update the index now' } ).click();
	await expect( page.locator( '.components-notice' ) ).toContainText(
		/(\d+) of \1 products, posts and pages are indexed/
	);
	await expect( page.getByLabel( 'Synonyms' ) ).toHaveValue( 'unsaved' );

	await agent.open( '/' );
	const { targets } = await agent.call( 'get_navigation_targets' );
	const paths = Object.fromEntries(
		targets.map( ( target ) => [ target.id, new URL( target.url ).pathname ] )
	);
	expect( paths ).toMatchObject( {
		sale: '/a/',
		'sale-2': '/b/',
		cart: '/cart/',
		'cart-2': '/c/',
	} );
	expect( JSON.stringify( targets ) ).not.toMatch( /"(buy|docs)"/ );
} );

test( 'a save from an older tab keeps a newer one’s, and names a clash', async ( {
	agent,
	site,
	page,
	context,
} ) => {
	await changeSettings( site, { synonyms: 'a, b\nc, &amp;', shop_notes: 'One\nTwo' } );
	await agent.logIn();
	const [ older, newer ] = [ page, await context.newPage() ];
	await Promise.all( [ older, newer ].map( ( tab ) => tab.goto( site.url + SETTINGS ) ) );
	for ( const [ tab, tool, hidden, word ] of [
		[ newer, 'apply_coupon', 'docs', 'new' ],
		[ older, 'get_cart', 'pricing', 'old' ],
	] as any ) {
		await tab.getByLabel( tool ).uncheck();
		await tab.getByLabel( `Hide: ${ hidden }`, { exact: true } ).check();
		await tab.getByLabel( 'Synonyms' ).fill( `a, b\nc, &amp;\n${ word }, x` );
		await tab.getByLabel( 'Notes for agents' ).fill( word );
		await tab.getByLabel( 'Let guests open the lab' ).setChecked( tab === newer );
		await save( tab );
	}
	await expect( older.getByText( 'has been changed elsewhere' ) ).toBeVisible();
	await expect( older.getByLabel( 'Notes for agents' ) ).toHaveValue( 'old' );
	expect( await site.php( "return get_option( 'webmcp_lab_settings' );" ) ).toMatchObject( {
		lab_open: true,
		disabled_tools: [ 'apply_coupon', 'get_cart' ],
		destinations: [
			{ id: 'docs', hidden: true },
			{ id: 'pricing', hidden: true },
		],
		shop_notes: 'new',
	} );
	await expect( older.getByLabel( 'Synonyms' ) ).toHaveValue( 'a, b\nc, &amp;\nnew, x\nold, x' );
} );

test( 'a hidden or renamed destination stays so when its page moves', async ( { agent, site } ) => {
	await site.setOptions( {
		webmcp_lab_settings: {
			storefront: true,
			destinations: [
				{ id: 'docs', hidden: true },
				{ id: 'pricing', label: 'Plans' },
			],
		},
	} );
	await site.php( `$docs = wp_update_post( [ 'ID' => get_page_by_path( 'docs' )->ID, 'post_name' => 'help' ] );
		wp_update_post( [ 'ID' => get_page_by_path( 'pricing' )->ID, 'post_parent' => $docs ] );` );
	await agent.open( '/' );
	const { targets } = await agent.call( 'get_navigation_targets' );
	expect( targets.filter( ( { url } ) => url.includes( '/help/' ) ) ).toEqual( [
		{ id: 'help-pricing', label: 'Plans', url: `${ site.url }/help/pricing/` },
	] );
} );

test( 'after reactivation no notice says that the tools are off, and the description is whole and translated', async ( {
	agent,
	site,
	page,
} ) => {
	await site.php(
		"deactivate_plugins( 'webmcp-lab/webmcp-lab.php' ); activate_plugin( 'webmcp-lab/webmcp-lab.php' );"
	);
	await agent.logIn();
	await page.goto( `${ site.url }/wp-admin/plugins.php` );
	await expect( page.locator( '[data-plugin^=webmcp-lab] .plugin-description' ) ).toHaveText(
		/^\s*Gives .*\.\s*$/
	);
	await expect( page.getByText( 'offers no tools until' ) ).toHaveCount( 0 );
	await site.addPlugin( "add_filter( 'locale', fn () => 'zh_TW' );" );
	await page.reload();
	await expect( page.locator( '[data-plugin^=webmcp-lab] .plugin-description' ) ).toContainText(
		'購物車'
	);
} );

test.describe( 'without WooCommerce or the demo', () => {
	test.use( { siteOptions: { plugins: [], demo: false } } );

	test( 'storefront mode is off until an administrator with a nonce turns it on', async ( {
		agent,
		site,
		page,
	} ) => {
		const isOn = async () =>
			( await ( await fetch( site.url ) ).text() ).includes( 'webmcp-lab-loader' );
		const form = {
			option_page: 'webmcp-lab-settings',
			action: 'update',
			'webmcp_lab_settings[storefront]': '1',
		};
		await site.php(
			"wp_insert_user( [ 'user_login' => 'editor', 'user_pass' => 'password', 'role' => 'editor' ] );"
		);
		await agent.logIn( 'editor' );
		expect( ( await page.request.get( site.url + SETTINGS ) ).status() ).toBe( 403 );
		await agent.logIn();
		expect(
			(
				await page.request.post( `${ site.url }/wp-admin/options.php`, {
					form,
				} )
			).status()
		).toBe( 403 );
		const forged = await page.request.post(
			`${ site.url }/wp-admin/admin-post.php?action=webmcp_lab_start`
		);
		expect( forged.status() ).toBe( 403 );
		expect( await isOn() ).toBe( false );

		await page.goto( site.url + SETTINGS );
		await page.getByLabel( 'Offer the tools on every public page' ).check();
		await save( page );
		expect( await isOn() ).toBe( true );
	} );

	test( 'a pasted token turns WebMCP on for a browser with no flag, and the owner is warned before it lapses', async ( {
		agent,
		site,
		page,
		playwright,
		launchOptions,
	} ) => {
		const field = page.getByLabel( 'Origin-trial token' );
		const token = makeToken( site.url, 10 );
		await changeSettings( site, { storefront: true } );
		const browser = await playwright.chromium.launch( {
			...launchOptions,
			args: [ TRUST_TEST_KEY ],
		} );
		const guest = await browser.newPage();
		const toolCount = async ( path ) => {
			await guest.goto( site.url + path, { waitUntil: 'networkidle' } );
			return guest.evaluate(
				'document.modelContext?.getTools().then( ( tools ) => tools.length )'
			);
		};
		expect( await toolCount( '/' ) ).toBeUndefined();

		await agent.logIn();
		await page.goto( site.url + SETTINGS );
		await field.fill(
			`\uFEFF<meta http-equiv="origin-trial" content="${ token.slice( 0, 70 ) }\r\n${ token.slice( 70 ) }">`
		);
		await save( page );
		await expect( page.getByText( `Origin: ${ site.url }. Expiry: ` ) ).toBeVisible();
		await expect(
			page.locator( '.notice-warning' ).filter( { hasText: 'token expires on' } )
		).toBeVisible();
		expect( await toolCount( '/' ) ).toBe( 4 );
		expect( await toolCount( '/?webmcp_lab=28' ) ).toBe( 3 );
		await browser.close();

		await field.fill( token.slice( 0, 120 ) );
		await save( page );
		await expect( page.getByText( 'not a whole origin-trial token' ) ).toBeVisible();
		await expect( field ).toHaveValue( token.slice( 0, 120 ) );
		await page.reload();
		await expect( field ).toHaveValue( token );
	} );
} );
