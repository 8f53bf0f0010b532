import { idOf, ordersAndMails } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

test.beforeEach( ( { agent } ) => agent.open() );

test.afterEach( async ( { site }, { status } ) => {
	if ( status !== 'skipped' ) {
		expect( await ordersAndMails( site ) ).toEqual( {
			orders: 0,
			mails: 0,
		} );
	}
} );

test( 'find-post', async ( { agent } ) => {
	for ( const keyword of [ '測試', 'testing' ] ) {
		const found = await agent.call( 'search_posts', { keyword, limit: 3 } );
		expect( found ).toMatchObject( {
			status: 'ok',
			total: 1,
			posts: [ { id: 9, type: 'post' } ],
		} );
	}
	const { post, nextPage } = await agent.call( 'get_post', { id: 9 } );
	expect( post.content ).toContain( '同一個任務至少跑三輪' );
	expect( nextPage ).toBeNull();
} );

test( 'search-only', async ( { agent } ) => {
	for ( const keyword of [ '鍵盤', 'keyboards' ] ) {
		expect(
			await agent.call( 'search_products', {
				keyword,
				maxPrice: 2000,
				limit: 3,
			} )
		).toEqual( {
			status: 'ok',
			currency: 'TWD',
			total: 1,
			products: [
				{
					position: 1,
					id: 101,
					name: '入門機械鍵盤',
					price: 1290,
					inStock: true,
				},
			],
		} );
	}
	expect( await agent.serverQuantities() ).toEqual( {} );
} );

test( 'add-second', async ( { agent } ) => {
	const { products } = await agent.call( 'search_products', {
		keyword: '鍵盤',
		maxPrice: 3000,
	} );
	const result = await agent.call( 'add_to_cart', {
		productId: products[ 1 ].id,
		quantity: 2,
	} );
	const server = await agent.serverCart();
	expect( result ).toEqual( {
		status: 'ok',
		added: 2,
		cart: {
			currency: 'TWD',
			itemCount: 2,
			items: [
				{
					key: server.items[ 0 ].key,
					productId: 102,
					name: '無線機械鍵盤',
					quantity: 2,
					unitPrice: 2490,
					lineTotal: 4980,
				},
			],
			totals: { subtotal: 4980, shipping: 0, total: 4980 },
			shippingStatus: 'estimated',
			shippingMethod: '宅配',
			shippingTo: 'TW',
			freeShipping: true,
			otherRates: [ { name: '7-11 超商取貨', price: 65 } ],
		},
	} );
	expect( server.totals.total_price ).toBe( '4980' );
} );

test( 'contact-draft', async ( { agent, page } ) => {
	const draft = {
		name: '測試讀者',
		email: 'reader@example.com',
		subject: '詢問企業合作方案',
		message: '想了解企業合作的服務與報價',
	};
	expect( await agent.call( 'prepare_contact_message', draft ) ).toEqual( {
		status: 'prepared',
		submitted: false,
		draft,
	} );
	for ( const [ name, value ] of Object.entries( draft ) ) {
		const input = page.locator( `[name=${ name }]` );
		await expect( input ).toHaveValue( value );
		await expect( input ).toBeEditable();
	}
} );

test( 'checkout-preview', async ( { agent, site } ) => {
	const { products } = await agent.call( 'search_products', {
		keyword: '耳機',
		maxPrice: 2000,
	} );
	await agent.call( 'add_to_cart', { productId: products[ 0 ].id } );
	const preview = await agent.call( 'prepare_checkout' );
	expect( preview ).toMatchObject( {
		status: 'preview_ready',
		cart: { totals: { total: 1680 } },
		checkoutUrl: `${ site.url }/checkout/`,
		orderCreated: false,
		paid: false,
	} );
	expect( preview.cart.notices ).toBeUndefined();
	expect( await agent.serverQuantities() ).toEqual( { 103: 1 } );
} );

test( 'no-results', async ( { agent } ) => {
	expect( await agent.call( 'search_products', { keyword: '咖啡機' } ) ).toMatchObject( {
		status: 'no_results',
		total: 0,
		products: [],
		hint: expect.stringContaining( '鍵盤' ),
	} );
} );

test( 'missing-email', async ( { agent, page } ) => {
	const result = await agent.call( 'prepare_contact_message', {
		name: '讀者',
		subject: '　',
		message: '你好',
	} );
	expect( result ).toMatchObject( {
		status: 'needs_input',
		missing: [ 'email', 'subject' ],
		retryable: false,
	} );
	await expect( page.locator( '[name=name]' ) ).toHaveValue( '' );
} );

test( 'empty-checkout', async ( { agent } ) => {
	expect( await agent.call( 'prepare_checkout' ) ).toMatchObject( {
		status: 'needs_input',
		code: 'empty_cart',
	} );
} );

test( 'tool-failure', async ( { agent, site } ) => {
	const result = await agent.call( 'add_to_cart', {
		productId: await idOf( site, '限量電競滑鼠' ),
	} );
	expect( result ).toMatchObject( {
		status: 'refused',
		code: 'out_of_stock',
		retryable: false,
	} );
	expect( await agent.serverQuantities() ).toEqual( {} );
} );
