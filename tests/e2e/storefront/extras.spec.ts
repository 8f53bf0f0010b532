import { addProducts, wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { card } from '../../support/storefront';

test( 'a coupon is applied however it was typed, refused with the shop’s reason, and removed', async ( {
	agent,
	site,
	page,
} ) => {
	await wc( site, 'POST', 'coupons', {
		code: 'save10',
		discount_type: 'percent',
		amount: '10',
	} );
	await wc( site, 'POST', 'coupons', {
		code: 'big',
		amount: '500',
		minimum_amount: '9000',
	} );
	await agent.open( '/pricing/' );
	await agent.call( 'add_to_cart', { productId: 101 } );

	expect( await agent.call( 'apply_coupon', { code: 'ＳＡＶＥ１０ ' } ) ).toMatchObject( {
		status: 'ok',
		cart: {
			// WooCommerce 9.9 keeps the case that was typed.
			coupons: [ expect.stringMatching( /^save10$/i ) ],
			totals: { subtotal: 1290, discount: 129, total: 1161 },
		},
	} );
	await expect( card( page, 'notice' ) ).toContainText( /applied the coupon save10/i );
	expect( await agent.call( 'apply_coupon', { code: 'big' } ) ).toMatchObject( {
		status: 'refused',
		error: expect.stringContaining( '9,000' ),
	} );
	expect( await agent.call( 'apply_coupon', { code: 'guess' } ) ).toMatchObject( {
		status: 'refused',
	} );
	expect( ( await agent.serverCart() ).totals.total_price ).toBe( '1161' );

	const { cart } = await agent.call( 'remove_coupon', { code: 'Save10' } );
	expect( cart.totals ).toEqual( {
		subtotal: 1290,
		shipping: 0,
		total: 1290,
	} );
	expect( cart.notices ).toBeUndefined();
	await card( page, 'notice' ).getByRole( 'button', { name: 'Undo' } ).click();
	await expect.poll( async () => ( await agent.serverCart() ).totals.total_price ).toBe( '1161' );
} );

test( 'shipping is estimated by country and postcode, and a saved address stays', async ( {
	agent,
	site,
} ) => {
	const { id } = await wc( site, 'POST', 'shipping/zones', {
		name: 'Tokyo',
	} );
	await site.php(
		"$zone = new WC_Shipping_Zone( $args ); $zone->add_location( 'JP', 'country' ); $zone->add_location( '100*', 'postcode' ); $zone->save();",
		id
	);
	await wc( site, 'POST', `shipping/zones/${ id }/methods`, {
		method_id: 'flat_rate',
		settings: { cost: '450', title: 'Air' },
	} );
	const saved = {
		country: 'TW',
		postcode: '106',
		city: '台北市',
		address_1: '和平東路一段 1 號',
	};
	await wc( site, 'PUT', 'customers/1', { shipping: saved } );
	await agent.logIn();
	await agent.open( '/pricing/' );
	const estimate = ( place ) => agent.call( 'estimate_shipping', place );

	expect( await estimate( { country: 'TW' } ) ).toMatchObject( {
		status: 'needs_input',
		code: 'empty_cart',
	} );
	await agent.call( 'add_to_cart', { productId: 101 } );
	expect( await estimate( { country: 'ｊｐ', postcode: '〒１００-０００１' } ) ).toMatchObject( {
		status: 'ok',
		shippingStatus: 'estimated',
		shipping: 450,
		total: 1740,
		rates: [ { name: 'Air', price: 450 } ],
	} );
	expect( await estimate( { country: 'Japan' } ) ).toMatchObject( {
		status: 'needs_input',
		missing: [ 'postcode' ],
	} );
	expect( await estimate( { country: 'JP', postcode: '530-0001' } ) ).toMatchObject( {
		shippingStatus: 'unavailable',
		shipping: null,
		total: null,
	} );
	expect( await estimate( { country: 'Atlantis' } ) ).toMatchObject( {
		status: 'invalid_input',
		field: 'country',
	} );

	expect( await agent.serverCart() ).toMatchObject( {
		shipping_address: saved,
		totals: { total_price: '1290' },
	} );
	expect( ( await wc( site, 'GET', 'customers/1' ) ).shipping ).toMatchObject( saved );
} );

test( 'an estimate asks for just the parts of a place that the zones depend on', async ( {
	agent,
	site,
} ) => {
	const addZone = ( locations ) =>
		site.php(
			'$zone = new WC_Shipping_Zone(); $zone->set_zone_name( "Zone" ); $zone->set_locations( $args ); $zone->save();',
			Object.entries( locations ).map( ( [ type, code ] ) => ( { type, code } ) )
		);
	const missingIn = async ( place ) => ( await agent.call( 'estimate_shipping', place ) ).missing;
	await addZone( { state: 'US:HI' } );
	await addZone( { continent: 'EU', postcode: '1*' } );
	await addZone( {} );
	await agent.open( '/pricing/' );
	await agent.call( 'add_to_cart', { productId: 101 } );

	expect( await missingIn( { country: 'US' } ) ).toEqual( [ 'state' ] );
	expect( await missingIn( { country: 'US', state: 'Hawaii' } ) ).toBeUndefined();
	expect( await missingIn( { country: 'DE' } ) ).toEqual( [ 'postcode' ] );
	expect( await missingIn( { country: 'TW' } ) ).toBeUndefined();

	await addZone( { postcode: '880...885' } );
	expect( await missingIn( { country: 'TW' } ) ).toEqual( [ 'postcode' ] );
} );

test( 'each category that is listed can be searched, and closed goods add none', async ( {
	agent,
	site,
} ) => {
	await addProducts(
		site,
		{ name: 'Mug', price: 5, in: [ 'Home & Garden > Cups' ] },
		{ name: 'Prototype', price: 5, in: [ 'Secret' ], status: 'draft' }
	);
	await agent.open( '/pricing/' );
	const { categories } = await agent.call( 'list_categories' );
	expect( categories.map( ( { name } ) => name ).sort() ).toEqual( [
		'Cups',
		'Home & Garden',
		'外套',
		'滑鼠',
		'耳機',
		'鍵盤',
	] );
	expect( categories ).toContainEqual( {
		name: 'Cups',
		parent: 'Home & Garden',
	} );
	for ( const { name } of categories ) {
		expect( await agent.call( 'search_products', { category: name } ), name ).toMatchObject( {
			status: 'ok',
		} );
	}
} );

test( 'open_product opens a product’s page, but not a hidden one’s', async ( {
	agent,
	site,
	page,
} ) => {
	const [ hidden ] = await addProducts( site, {
		name: 'Hidden',
		price: 5,
		catalog_visibility: 'hidden',
	} );
	await agent.open( '/pricing/' );
	expect( await agent.call( 'open_product', { productId: hidden.id } ) ).toMatchObject( {
		status: 'not_found',
	} );
	expect( await agent.call( 'open_product', { productId: 102 } ) ).toMatchObject( {
		status: 'navigating',
		name: '無線機械鍵盤',
	} );
	await expect( page ).toHaveURL( `${ site.url }/product/wireless-keyboard/` );
} );
