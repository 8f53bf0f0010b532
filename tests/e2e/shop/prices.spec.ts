import { addProducts, changeProduct, wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

const prices = async ( agent, args ) =>
	( await agent.call( 'search_products', args ) ).products.map( ( { price } ) => price );

/** Enough offers that a search prices them from the lookup table. */
const addMany = ( site ) =>
	addProducts( site, {
		name: 'Many',
		options: {
			Length: Array.from( { length: 35 }, ( _, n ) => `L${ n }` ),
		},
		variations: Array.from( { length: 35 }, ( _, n ): any => [
			[ `L${ n }` ],
			1290 + n * 100,
		] ),
	} );

test.beforeEach( ( { agent } ) => agent.open() );

for ( const [ decimals, shown, three ] of [
	[ 0, 20, 60 ],
	[ 2, 19.99, 59.96 ],
	[ 3, 19.987, 59.961 ],
] ) {
	test( `amounts follow a shop with ${ decimals } decimals`, async ( { agent, site } ) => {
		await site.setOptions( { woocommerce_price_num_decimals: decimals } );
		const [ { id } ] = await addProducts( site, {
			name: 'Tea',
			price: 19.987,
		} );
		expect( await prices( agent, { minPrice: shown, maxPrice: shown } ) ).toEqual( [ shown ] );
		expect( await prices( agent, { keyword: '鍵盤', maxPrice: 2000 } ) ).toEqual( [ 1290 ] );
		const { cart } = await agent.call( 'add_to_cart', {
			productId: id,
			quantity: 3,
		} );
		expect( cart ).toMatchObject( {
			items: [ { unitPrice: shown, lineTotal: three } ],
			totals: { subtotal: three, total: three },
		} );
	} );
}

test( 'free is 0, no price is null, and a bound of 0 applies', async ( { agent, site } ) => {
	const [ , unpriced ] = await addProducts(
		site,
		{ name: 'Gift free', price: 0 },
		{ name: 'Gift ask' },
		{ name: 'Gift paid', price: 5 }
	);
	expect( await prices( agent, { keyword: 'gift' } ) ).toEqual( [ 0, 5, null ] );
	expect( await prices( agent, { maxPrice: 0 } ) ).toEqual( [ 0 ] );
	expect(
		( await agent.call( 'get_product', { productId: unpriced.id } ) ).product.price
	).toBeNull();
	expect( await agent.call( 'add_to_cart', { productId: unpriced.id } ) ).toMatchObject( {
		status: 'refused',
		code: 'not_purchasable',
	} );
} );

test( 'a sale is quoted as the cart charges it, even past its end', async ( { agent, site } ) => {
	const [ { id } ] = await addProducts( site, {
		name: 'Lamp',
		price: 3000,
		sale_price: '1500',
	} );
	expect( await prices( agent, { keyword: 'lamp', maxPrice: 2000 } ) ).toEqual( [ 1500 ] );
	expect( ( await agent.call( 'get_product', { productId: id } ) ).product ).toMatchObject( {
		price: 1500,
		regularPrice: 3000,
	} );
	await site.php( "update_post_meta( $args, '_sale_price_dates_to', time() - 86400 );", id );
	const { cart } = await agent.call( 'add_to_cart', { productId: id } );
	expect( await prices( agent, { keyword: 'lamp' } ) ).toEqual( [ cart.totals.total ] );
} );

for ( const [ entered, shop, basket ] of [
	[ 'no', 'incl', 'incl' ],
	[ 'no', 'incl', 'excl' ],
	[ 'yes', 'excl', 'incl' ],
] ) {
	test( `with tax (entered with tax: ${ entered }; shop ${ shop }; cart ${ basket }), prices are those shown`, async ( {
		agent,
		site,
	} ) => {
		await addMany( site );
		await site.setOptions( {
			woocommerce_calc_taxes: 'yes',
			woocommerce_price_num_decimals: 2,
			woocommerce_prices_include_tax: entered,
			woocommerce_tax_display_shop: shop,
			woocommerce_tax_display_cart: basket,
		} );
		await wc( site, 'POST', 'taxes', { country: 'TW', rate: '5' } );
		const amount =
			entered === 'no' ? { excl: 1290, incl: 1354.5 } : { excl: 1228.57, incl: 1290 };
		for ( const keyword of [ '入門', 'many' ] ) {
			expect(
				await prices( agent, {
					keyword,
					minPrice: amount[ shop ],
					maxPrice: amount[ shop ],
				} )
			).toEqual( [ amount[ shop ] ] );
			expect(
				await prices( agent, {
					keyword,
					maxPrice: amount[ shop ] - 0.01,
				} )
			).toEqual( [] );
		}
		const { cart } = await agent.call( 'add_to_cart', { productId: 101 } );
		expect( cart ).toMatchObject( {
			items: [ { unitPrice: amount[ basket ], lineTotal: amount[ basket ] } ],
			totals: {
				subtotal: amount[ basket ],
				tax: entered === 'no' ? 64.5 : 61.43,
				total: amount.incl,
			},
			taxIncluded: basket === 'incl',
		} );
	} );
}

test( 'search follows the shopper’s own tax location, as the cart does', async ( {
	agent,
	site,
} ) => {
	await site.setOptions( {
		woocommerce_calc_taxes: 'yes',
		woocommerce_price_num_decimals: 2,
		woocommerce_tax_display_shop: 'incl',
		woocommerce_tax_display_cart: 'incl',
	} );
	await wc( site, 'POST', 'taxes', { country: 'TW', rate: '5' } );
	await agent.call( 'add_to_cart', { productId: 101 } );
	await agent.storeApi( 'cart/update-customer', {
		shipping_address: { country: 'JP' },
		billing_address: { country: 'JP' },
	} );
	expect( ( await agent.call( 'get_cart' ) ).cart.items[ 0 ].unitPrice ).toBe( 1290 );
	expect( await prices( agent, { keyword: '入門' } ) ).toEqual( [ 1290 ] );
} );

test( 'another plugin’s prices hold for bounds and order', async ( { agent, site } ) => {
	await addMany( site );
	await site.addPlugin( `
		add_filter( 'woocommerce_product_get_price', fn ( $price, $product ) => 104 === $product->get_id() ? 100 : $price, 10, 2 );
		add_filter( 'woocommerce_product_variation_get_price', fn ( $price ) => $price > 4600 ? 50 : $price );` );
	expect( await prices( agent, { maxPrice: 500 } ) ).toEqual( [ 50, 100 ] );
} );

test( 'a price is never stale, even when written behind WooCommerce’s back', async ( {
	agent,
	site,
} ) => {
	const [ { variations } ] = await addMany( site );
	expect( await prices( agent, { keyword: '無線' } ) ).toEqual( [ 2490 ] );
	await changeProduct( site, 102, { regular_price: '1990' } );
	expect( await prices( agent, { keyword: '無線' } ) ).toEqual( [ 1990 ] );
	await site.php( "update_post_meta( $args, '_regular_price', 9000 );", variations[ 0 ] );
	expect( await prices( agent, { keyword: 'many' } ) ).toEqual( [ 1390 ] );
} );
