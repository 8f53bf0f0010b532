import { addPosts, addProducts, changeProduct } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { pricesOnPage, setUpShop, SITES } from '../../support/real-shops';

const NEWS = { post_title: 'News', post_name: 'news', post_content: 'The word is osmanthus.' };

const totalFor = async ( agent, tool, keyword ) => ( await agent.call( tool, { keyword } ) ).total;

test.describe( 'small plugins that the tools know nothing of', () => {
	test.use( { siteOptions: SITES.plain } );

	test( 'one that leaves REST requests alone still hides its text and sets its prices', async ( {
		agent,
		site,
		page,
	} ) => {
		const shop = await setUpShop( site );
		const [ id ] = await addPosts( site, NEWS );
		await site.addTestPlugin( 'pages-only' );
		await agent.open( '/product/cup/' );
		expect( await pricesOnPage( page ) ).toEqual( [ 300 ] );
		expect( ( await agent.call( 'get_product' ) ).product.price ).toBe( 300 );
		expect(
			( await agent.call( 'search_products', { minPrice: 300, maxPrice: 300 } ) ).products
		).toMatchObject( [ { id: shop.cup } ] );
		expect( ( await agent.call( 'get_post', { id } ) ).post.content ).toBe( 'Members only.' );
		expect( await totalFor( agent, 'search_posts', 'osmanthus' ) ).toBe( 0 );

		await agent.logIn();
		expect( await totalFor( agent, 'search_posts', 'osmanthus' ) ).toBe( 1 );
	} );

	test( 'a product whose page asks for a password is listed, as in the site’s own search, but not read', async ( {
		agent,
		site,
		page,
	} ) => {
		await setUpShop( site );
		const [ { id } ] = await addProducts( site, { name: 'Vault', slug: 'vault', price: 77 } );
		await site.addPlugin( `add_action( 'template_redirect', function () {
			if ( is_single( 'vault' ) && ! is_user_logged_in() && ! isset( $_GET['password-form'] ) ) {
				wp_safe_redirect( home_url( $GLOBALS['wp']->request . '?password-form=1' ) );
				exit;
			}
		} );` );
		await agent.open( '/' );
		expect( await ( await page.request.get( `${ site.url }/shop/` ) ).text() ).toContain(
			'Vault'
		);
		expect( await totalFor( agent, 'search_products', 'vault' ) ).toBe( 1 );
		for ( const tool of [ 'get_product', 'add_to_cart' ] ) {
			expect( await agent.call( tool, { productId: id } ) ).toMatchObject( {
				status: 'refused',
				code: 'restricted',
				url: `${ site.url }/product/vault/`,
			} );
		}
		await agent.logIn();
		expect( ( await agent.call( 'get_product', { productId: id } ) ).product.price ).toBe( 77 );
	} );

	test( 'a price that is emptied for guests is a hidden one', async ( { agent, site, page } ) => {
		await setUpShop( site );
		await site.addPlugin( "add_filter( 'woocommerce_product_get_price', fn () => '' );" );
		await agent.open( '/product/cup/' );
		expect( await pricesOnPage( page ) ).toEqual( [] );
		expect( ( await agent.call( 'get_product' ) ).product ).toMatchObject( {
			price: null,
			priceHidden: true,
		} );
	} );
} );

test.describe( 'content-control', () => {
	test.use( { siteOptions: SITES.contentControl } );

	for ( const [ method, forGuests ] of [
		[ 'replace', { post: { content: 'This content is restricted.' } } ],
		[ 'redirect', { code: 'restricted' } ],
	] as const ) {
		test( `with "${ method }", only a member reads and finds the text`, async ( {
			agent,
			site,
			page,
		} ) => {
			const { teapot } = await setUpShop( site );
			const [ id ] = await addPosts( site, NEWS );
			await changeProduct( site, teapot, { description: 'Fired with osmanthus.' } );
			await site.php(
				`$settings = $args + ContentControl\\get_default_restriction_settings();
				wp_insert_post( [ 'post_type' => 'cc_restriction', 'post_status' => 'publish', 'post_title' => 'Members', 'meta_input' => [ 'restriction_settings' => $settings ] ] );`,
				{
					protectionMethod: method,
					conditions: {
						logicalOperator: 'or',
						items: Object.entries( { post: id, product: teapot } ).map(
							( [ type, selected ] ) => ( {
								id: type,
								type: 'rule',
								name: `content_is_selected_${ type }`,
								options: { selected: [ selected ] },
							} )
						),
					},
				}
			);
			const sightings = async () => [
				( await ( await page.request.get( `${ site.url }/news/` ) ).text() ).includes(
					'osmanthus'
				),
				await totalFor( agent, 'search_posts', 'osmanthus' ),
				await totalFor( agent, 'search_products', 'osmanthus' ),
				JSON.stringify( await agent.call( 'get_product', { productId: teapot } ) ).includes(
					'osmanthus'
				),
			];
			await agent.open( '/' );
			expect( await sightings() ).toEqual( [ false, 0, 0, false ] );
			expect( await agent.call( 'get_post', { id } ) ).toMatchObject( forGuests );
			await agent.logIn();
			expect( await sightings() ).toEqual( [ true, 1, 1, true ] );
		} );
	}
} );
