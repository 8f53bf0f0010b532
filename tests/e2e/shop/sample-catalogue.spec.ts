import { importSampleCatalogue } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

test.use( { siteOptions: { demo: false } } );

test( 'WooCommerce’s sample products are found at the price their pages show, and can be added', async ( {
	agent,
	site,
	context,
} ) => {
	test.setTimeout( 240_000 );
	await site.setOptions( { woocommerce_coming_soon: 'no' } );
	expect( await importSampleCatalogue( site ) ).toBeGreaterThan( 10 );
	const products = await site.php( `return array_map( fn ( $product ) => [
		'id'      => $product->get_id(),
		'name'    => $product->get_name(),
		'url'     => $product->get_permalink(),
		'visible' => 'hidden' !== $product->get_catalog_visibility(),
		'items'   => $product->is_type( 'variable' ) ? $product->get_children() : ( $product->is_purchasable() ? [ $product->get_id() ] : [] ),
	], wc_get_products( [ 'limit' => -1, 'status' => 'publish' ] ) );` );
	await agent.open();
	const shopWindow = await context.newPage();
	const wanted = {};

	for ( const { id, name, url, visible, items } of products ) {
		const found = ( await agent.call( 'search_products', { keyword: name } ) ).products.find(
			( product ) => product.id === id
		);
		if ( ! visible ) {
			expect( found, name ).toBeUndefined();
			continue;
		}
		await shopWindow.setContent(
			( await ( await context.request.get( url ) ).text() ).replace(
				/<(script|link|img)\b/g,
				'<x-$1'
			)
		);
		const shown = await shopWindow
			.locator( '.wp-block-woocommerce-product-price' )
			.first()
			.locator( '.amount:not(del *)' )
			.first()
			.textContent();
		expect( found?.price, name ).toBe( Number( shown.replace( /[^\d.]/g, '' ) ) );

		for ( const item of items ) {
			const args = {
				productId: id,
				variationId: item === id ? null : item,
			};
			let result = await agent.call( 'add_to_cart', args );
			if ( result.status === 'needs_input' ) {
				result = await agent.call( 'add_to_cart', {
					...args,
					options: result.choices.map( ( choice ) => ( {
						name: choice.name,
						value: choice.values[ 0 ],
					} ) ),
				} );
			}
			expect( result, name ).toMatchObject( { status: 'ok', added: 1 } );
			wanted[ item ] = 1;
		}
	}
	console.log(
		`${ products.filter( ( { visible } ) => visible ).length } products found, ${ Object.keys( wanted ).length } items added`
	);
	expect( await agent.serverQuantities() ).toEqual( wanted );
} );
