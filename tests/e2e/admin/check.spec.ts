import { accessibilityViolations } from '../../support/accessibility';
import { adminApi, openTab } from '../../support/admin';
import { addProducts, importSampleCatalogue, ordersAndMails } from '../../support/catalogue';
import { runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';
import { askPage, permalinkOf } from '../../support/pages';
import * as shops from '../../support/real-shops';
import { useClassicTheme } from '../../support/storefront';
import {
	checkInAdmin,
	differencesOf,
	expectAgreement,
	guestSessions,
	press,
} from '../../support/shop-check';

const { NAMES } = shops;
for ( const theme of [ 'block', 'classic' ] ) {
	const useTheme = async ( site ) => theme === 'classic' && useClassicTheme( site );

	test.describe( `on a ${ theme } theme`, () => {
		test.describe( 'a plain shop', () => {
			test.use( { siteOptions: shops.SITES.plain } );

			test( 'the sample catalogue agrees, and the check leaves nothing behind', async ( {
				agent,
				site,
				page,
			} ) => {
				await shops.setUpShop( site );
				await importSampleCatalogue( site );
				const [ { id } ] = await addProducts( site, {
					name: 'Last one',
					price: 5,
					manage_stock: true,
					stock_quantity: 1,
				} );
				await useTheme( site );
				await agent.logIn();
				await agent.open();
				await agent.call( 'add_to_cart', { productId: id } );
				let [ open, most ] = [ 0, 0 ];
				const isOfProduct = ( request ) =>
					request.frame() === page.mainFrame() && 'x-webmcp-guest' in request.headers();
				page.on(
					'request',
					( request ) =>
						( most = Math.max( most, ( open += Number( isOfProduct( request ) ) ) ) )
				);
				page.on(
					'response',
					( response ) => ( open -= Number( isOfProduct( response.request() ) ) )
				);

				const products = await expectAgreement( agent, site );
				expect( [ products.length, most ] ).toEqual( [ 24, 2 ] );
				expect( products.filter( ( { prices } ) => prices.cart ).length ).toBeGreaterThan(
					19
				);
				expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
				expect(
					await site.php( 'return wc_get_product( $args )->get_stock_quantity();', id )
				).toBe( 1 );
				expect( await guestSessions( site ) ).toBe( 0 );
				await agent.open();
				expect( ( await agent.call( 'get_cart' ) ).cart.items ).toMatchObject( [
					{ productId: id },
				] );
			} );

			test( 'a planted fault of each kind is found', async ( { agent, site, page } ) => {
				await shops.setUpShop( site );
				await useTheme( site );
				await site.addTestPlugin( 'planted-faults' );
				expect(
					differencesOf( await checkInAdmin( agent, site ) ).sort(
						( a, b ) => a.tools - b.tools
					)
				).toMatchObject( [
					{ name: NAMES.teapot, aspect: 'choices', tools: null, page: 'Initials' },
					{ name: NAMES.cakes, aspect: 'price', tools: 450, page: null },
					{ name: NAMES.cup, aspect: 'price', tools: 600, page: 600, cart: 666 },
					{ name: NAMES.tea, aspect: 'price', tools: 800, page: 700 },
					{ name: 'checkout', aspect: 'total', tools: 2110, page: 2135 },
				] );
				await expect(
					page.locator( '.webmcp-lab-mismatch', { hasText: NAMES.cup } )
				).toContainText( 'planted-faults.php' );
				expect( await accessibilityViolations( page, '.wrap' ) ).toEqual( [] );
			} );
		} );

		test.describe( 'discount, wholesale, add-on, bundle, member and fee plugins', () => {
			test.use( { siteOptions: shops.SITES.selling } );
			test( 'all agree', async ( { agent, site } ) => {
				const shop = await shops.setUpShop( site );
				await shops.addDiscount( site, shop.earphones );
				for ( const setUp of [
					shops.addWholesalePrice,
					shops.addEngraving,
					shops.addBundle,
					shops.restrictToMembers,
					shops.addPaymentFee,
					useTheme,
				] ) {
					await setUp( site, shop );
				}
				await expectAgreement( agent, site );
				await shops.hidePricesFromGuests( site );
				expect( ( await checkInAdmin( agent, site ) ).counts ).toMatchObject( {
					agrees: 6,
				} );
			} );
		} );

		for ( const [ name, setUp ] of Object.entries< any >( {
			currencySwitcher: ( site ) => shops.addSwitcherDollars( site, { charged: 'TWD' } ),
			multiCurrency: ( site ) => shops.addMultiCurrencyDollars( site, { charged: 'TWD' } ),
			countryPrices: shops.addJapanPrices,
			translatePress: ( site ) => shops.addEnglishDictionary( site ),
			extras: shops.addStorePickup,
		} ) ) {
			test.describe( name, () => {
				test.use( { siteOptions: shops.SITES[ name ] } );
				test( 'agrees', async ( { agent, site } ) => {
					await setUp( site, await shops.setUpShop( site ) );
					await useTheme( site );
					if ( name === 'translatePress' ) {
						// It stores a page's strings at the first view, which locks SQLite for seconds.
						await ( await fetch( `${ site.url }/product/cup/` ) ).text();
					}
					await expectAgreement( agent, site );
				} );
			} );
		}
	} );
}

for ( const theme of [ 'storefront', 'astra', 'blocksy' ] ) {
	test.describe( `the theme ${ theme }`, () => {
		test.use( { siteOptions: { ...shops.SITES.plain, theme } } );
		test( 'agrees', async ( { agent, site } ) => {
			await shops.setUpShop( site );
			await expectAgreement( agent, site );
		} );
	} );
}

test.describe( 'with planted faults', () => {
	test.use( { siteOptions: { ...shops.SITES.plain, testPlugins: [ 'planted-faults' ] } } );

	test( 'a check is cancelled and resumed, and one click leaves a product or a category to its page', async ( {
		agent,
		site,
		page,
	} ) => {
		const shop = await shops.setUpShop( site );
		await openTab( agent, site, 'check' );
		await page.route(
			/product\/cakes/,
			( route ) => press( page, 'Cancel' ).then( () => route.continue() ),
			{ times: 1 }
		);
		await press( page, 'Check my shop' );
		await expect( page.getByRole( 'button', { name: 'Resume' } ) ).toBeEnabled( {
			timeout: 60_000,
		} );
		await page.reload();
		await expect( page.getByText( /\b[34] of 5 products/ ) ).toBeVisible();
		await press( page, 'Resume' );
		await expect( page.locator( '.wrap' ).getByText( 'Agree: 1. Differ: 4.' ) ).toBeVisible( {
			timeout: 60_000,
		} );

		const mismatch = page.locator( '.webmcp-lab-mismatch', { hasText: NAMES.tea } );
		const guest = async ( id ) =>
			(
				await askPage( site, await permalinkOf( site, id ), 'get_product', {
					productId: id,
				} )
			).answer;
		await mismatch.getByRole( 'button', { name: 'for this product' } ).press( 'Enter' );
		await expect
			.poll( () => guest( shop.tea ) )
			.toMatchObject( { leftToPage: true, product: { price: null } } );
		expect( ( await guest( shop.cup ) ).product.price ).toBe( 600 );
		await mismatch.getByRole( 'button', { name: 'For all of' } ).click();
		await expect.poll( () => guest( shop.cup ) ).toMatchObject( { leftToPage: true } );
		await press( page, 'Give “Uncategorized” back to the tools' );
		await expect.poll( async () => ( await guest( shop.cup ) ).product.price ).toBe( 600 );
	} );

	test( 'the command names what differs, calls an unreadable page not checked, and tells Site Health', async ( {
		site,
	} ) => {
		const health = () =>
			site.php( 'return WebMCPLab\\Owner\\Health\\SiteHealth::test_shop_check();' );
		await shops.setUpShop( site );
		const { code, printed } = await runEval( [ '--audit', '--url', site.url ] );
		expect( code ).toBe( 1 );
		expect( Object.values( NAMES ).filter( ( name ) => ! printed.includes( name ) ) ).toEqual( [
			NAMES.earphones,
		] );
		expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
		expect( await health() ).toMatchObject( { status: 'recommended' } );
		await site.setOptions( {
			webmcp_lab_page_only: {
				category: [
					Number( await site.php( "return get_option( 'default_product_cat' );" ) ),
				],
			},
		} );
		expect( await runEval( [ '--audit', '--url', site.url ] ) ).toMatchObject( { code: 0 } );
		expect( await health() ).toMatchObject( { status: 'good' } );
		await site.setOptions( { webmcp_lab_page_only: [] } );

		await site.addPlugin(
			`/* Plugin Name: Newcomer */ add_action( 'template_redirect', fn () => is_product() && ! wp_is_serving_rest_request() && exit( '<p>Hello</p>' ) );`
		);
		expect( await health() ).toMatchObject( {
			status: 'recommended',
			description: expect.stringContaining( 'Newcomer' ),
		} );
		expect( await runEval( [ '--audit', '--url', site.url ] ) ).toMatchObject( {
			code: 1,
			printed: expect.stringContaining( 'Agree: 0. Differ: 0. Not checked: 5.' ),
		} );
	} );
} );

test.describe( 'on a production site', () => {
	test.use( { siteOptions: { constants: { WP_ENVIRONMENT_TYPE: 'production' } } } );

	test( 'the check’s routes need an administrator, with a nonce or an application password', async ( {
		agent,
		site,
		page,
	} ) => {
		await shops.addUser( site, 'editor', 'editor' );
		const asEditor = await adminApi( agent, site, 'editor' );
		for ( const [ route, data ] of [
			[ 'check' ],
			[ 'check/products&ids=101' ],
			[ 'check/finished', {} ],
			[ 'check/page-only', { kind: 'product', id: 101, isOn: true } ],
			[ 'check/end-trial', {} ],
			[ 'visibility' ],
			[ 'index', {} ],
			[ 'visibility', { findings: [], tokens: [] } ],
		] as any ) {
			expect( await asEditor( route, data ), route ).toMatchObject( {
				code: 'rest_forbidden',
			} );
		}
		await agent.logIn();
		expect(
			( await page.request.get( `${ site.url }/wp-json/webmcp-lab/v1/check` ) ).status()
		).toBe( 401 );

		await site.addPlugin(
			"add_filter( 'wp_is_application_passwords_available', '__return_true' );"
		);
		const [ password ] = await site.php(
			"return WP_Application_Passwords::create_new_application_password( 1, [ 'name' => 'CI' ] );"
		);
		expect( await runEval( [ '--audit', '--url', site.url ] ) ).toMatchObject( {
			code: 1,
			printed: expect.stringContaining( 'WEBMCP_LAB_ADMIN' ),
		} );
		expect(
			await runEval( [ '--audit', '--url', site.url ], {
				WEBMCP_LAB_ADMIN: `admin:${ password }`,
			} )
		).toMatchObject( { code: 0, printed: expect.stringContaining( 'Agree: 9. Differ: 0.' ) } );
	} );
} );
