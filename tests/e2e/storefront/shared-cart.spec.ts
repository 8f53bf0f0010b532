import { setTimeout as sleep } from 'node:timers/promises';
import { agentOn } from '../../support/agent';
import { placeOrder } from '../../support/checkout';
import { WRITES } from '../../support/faults';
import { expect, test } from '../../support/fixtures';
import {
	addButton,
	cartLine,
	plusButton,
	productNames,
	quantityField,
	shareAccount,
	watchRequests,
} from '../../support/shop-pages';
import { card, useClassicTheme } from '../../support/storefront';

const add = ( agent, productId = 101, more = {} ) =>
	agent.call( 'add_to_cart', { productId, ...more } );

/** Opens the cart page with one keyboard in it. */
async function openCart( agent, site ) {
	const settle = watchRequests( agent.page );
	const { 101: name, 102: otherName } = await productNames( site );
	await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
	const [ { key } ] = ( await agent.serverCart() ).items;
	await agent.open( '/cart/' );
	await expect( quantityField( agent.page, name ) ).toHaveValue( '1' );

	async function expectQuantity( quantity ) {
		await settle();
		expect( ( await agent.serverQuantities() )[ 101 ] ).toBe( quantity );
		await expect( quantityField( agent.page, name ) ).toHaveValue( String( quantity ) );
	}
	return { key, name, otherName, expectQuantity };
}

/** Runs `act` while the next tool write is on its way to the shop. */
const duringNextWrite = ( page, act ) =>
	page.route( WRITES, ( route ) => act().then( () => route.continue() ), { times: 1 } );

test.describe( 'on the block cart', () => {
	test( 'the quantity field sends nothing back of what a tool gave it', async ( {
		agent,
		site,
	} ) => {
		const { key, expectQuantity } = await openCart( agent, site );
		for ( const quantity of [ 7, 1 ] ) {
			await agent.call( 'update_cart_item', { key, quantity } );
		}
		await expectQuantity( 1 );

		await Promise.all( [ add( agent ), add( agent ) ] );
		await expectQuantity( 3 );
	} );

	test( 'a + counts, just before an agent’s add and during it', async ( {
		agent,
		site,
		page,
	} ) => {
		const { name, expectQuantity } = await openCart( agent, site );
		await plusButton( page, name ).click();
		await add( agent );
		await expectQuantity( 3 );

		await duringNextWrite( page, () => plusButton( page, name ).click() );
		await add( agent );
		await expectQuantity( 5 );

		await duringNextWrite( page, () => quantityField( page, name ).fill( '9' ) );
		await add( agent );
		await sleep( 1000 );
		await expectQuantity( 9 );
	} );

	test( 'a + counts on a device so busy that the field sends it late', async ( {
		agent,
		site,
		page,
	} ) => {
		await page.addInitScript( `const usual = setTimeout;
			window.setTimeout = ( run, ms, ...rest ) => usual( run, ms === 400 ? 1500 : ms, ...rest );` );
		const { name, expectQuantity } = await openCart( agent, site );
		await plusButton( page, name ).click();
		await Promise.all( [ add( agent, 101, { quantity: 4 } ), add( agent ) ] );
		await sleep( 2000 );
		await expectQuantity( 7 );
	} );
} );

test( 'a click on a device that has not heard of an agent’s add comes on top of it', async ( {
	agent,
	site,
	browser,
} ) => {
	const device = await shareAccount( agent, site, browser );
	await agent.open( '/pricing/' );
	await device.open( '/shop/' );
	await addButton( device.page, 101 ).click();
	await expect.poll( () => agent.serverQuantities() ).toEqual( { 101: 1 } );

	await add( agent, 101, { quantity: 4 } );
	for ( const quantity of [ 6, 7 ] ) {
		await addButton( device.page, 101 ).click();
		await expect.poll( () => agent.serverQuantities() ).toEqual( { 101: quantity } );
		await expect( addButton( device.page, 101 ) ).toContainText( `${ quantity } in cart` );
	}
	await device.page.context().close();
} );

test( 'each tab of a device without WebMCP keeps an agent’s add, whatever its other tabs have read', async ( {
	agent,
	site,
	playwright,
	launchOptions,
} ) => {
	const plain = await playwright.chromium.launch( {
		...launchOptions,
		args: launchOptions.args.filter( ( arg ) => ! arg.includes( 'WebMCP' ) ),
	} );
	const { page: shop } = await shareAccount( agent, site, plain );
	const cart = await shop.context().newPage();
	const settle = watchRequests( shop );
	const { 101: name } = await productNames( site );
	await agent.open( '/pricing/' );
	await add( agent );
	await shop.goto( `${ site.url }/shop/` );
	expect( await shop.evaluate( "'modelContext' in document" ) ).toBe( false );
	await settle();

	await add( agent, 101, { quantity: 4 } );
	await cart.goto( `${ site.url }/cart/` );
	await expect( quantityField( cart, name ) ).toHaveValue( '5' );
	// WooCommerce 9.9 sends both clicks at once, and they must arrive in order.
	let sent = 0;
	await shop.route( /batch|update-item/, ( route ) =>
		sleep( 500 * sent++ ).then( () => route.continue() )
	);
	await addButton( shop, 101 ).dblclick();
	await settle();
	expect( await agent.serverQuantities() ).toEqual( { 101: 7 } );

	await cart.reload();
	await expect( quantityField( cart, name ) ).toHaveValue( '7' );
	await add( agent, 101, { quantity: 3 } );
	await shop.reload();
	for ( const quantity of [ 11, 12 ] ) {
		await plusButton( cart, name ).click();
		await expect( quantityField( cart, name ) ).toHaveValue( String( quantity ) );
		await expect.poll( () => agent.serverQuantities() ).toEqual( { 101: quantity } );
	}
	await plain.close();
} );

test( 'a click in a tab that has never heard of an agent counts, though it reaches the shop after the first write', async ( {
	agent,
	site,
	context,
} ) => {
	await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
	await agent.open( '/pricing/' );
	const tab = agentOn( await context.newPage(), site );
	const settle = watchRequests( tab.page );
	await tab.open( '/shop/' );
	await settle();
	await tab.page.route( /batch|update-item|storefront-actions/, ( route ) =>
		sleep( 1500 ).then( () => route.continue() )
	);

	await addButton( tab.page, 101 ).click();
	await add( agent, 101, { quantity: 4 } );
	await expect( addButton( tab.page, 101 ) ).toContainText( '6 in cart' );
	await settle();
	expect( await agent.serverQuantities() ).toEqual( { 101: 6 } );
} );

test.describe( 'on the classic cart', () => {
	test.beforeEach( ( { site } ) => useClassicTheme( site ) );

	test( 'a half-typed coupon and an unsaved quantity stay', async ( { agent, site, page } ) => {
		const { name, otherName, expectQuantity } = await openCart( agent, site );
		await quantityField( page, name ).fill( '3' );
		await page.locator( '#coupon_code' ).pressSequentially( 'SPR' );
		await add( agent, 102 );
		await expect( cartLine( page, otherName ) ).toBeVisible();
		await page.keyboard.type( 'ING' );
		await expect( page.locator( '#coupon_code' ) ).toHaveValue( 'SPRING' );
		await expect( quantityField( page, name ) ).toHaveValue( '3' );
		expect( await agent.serverQuantities() ).toEqual( { 101: 1, 102: 1 } );

		await page.getByRole( 'button', { name: 'Update cart' } ).click();
		await expectQuantity( 3 );
	} );

	test( 'an older form changes only the line that the shopper changed', async ( {
		agent,
		site,
		page,
		browser,
	} ) => {
		const device = await shareAccount( agent, site, browser );
		await agent.storeApi( 'cart/add-item', { id: 102, quantity: 1 } );
		const { otherName, expectQuantity } = await openCart( agent, site );
		const { key } = ( await agent.serverCart() ).items.find( ( { id } ) => id === 101 );
		await device.open( '/pricing/' );
		await device.call( 'update_cart_item', { key, quantity: 7 } );

		await quantityField( page, otherName ).fill( '2' );
		await page.getByRole( 'button', { name: 'Update cart' } ).click();
		await expectQuantity( 7 );
		expect( await agent.serverQuantities() ).toEqual( { 101: 7, 102: 2 } );
		await device.page.context().close();
	} );
} );

for ( const [ form, fields ] of Object.entries( {
	login: { '#username': 'admin', '#password': 'password' },
	register: { '#reg_email': 'new@example.com' },
} ) ) {
	test( `the ${ form } form works after an agent’s first add`, async ( {
		agent,
		site,
		page,
	} ) => {
		await site.setOptions( { woocommerce_enable_myaccount_registration: 'yes' } );
		await agent.open( '/my-account/' );
		for ( const [ field, text ] of Object.entries( fields ) ) {
			await page.locator( field ).fill( text );
		}
		await add( agent );
		await page.locator( `button[name=${ form }]` ).dispatchEvent( 'click' );

		await expect( page.locator( '.woocommerce-MyAccount-navigation' ) ).toBeVisible();
		expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	} );
}

test.describe( 'Undo', () => {
	const undoButton = ( page ) => card( page, 'notice' ).getByRole( 'button', { name: 'Undo' } );

	test( 'goes once the order is placed in another tab', async ( {
		agent,
		site,
		context,
		page,
	} ) => {
		await agent.open( '/pricing/' );
		await add( agent );
		await placeOrder( agentOn( await context.newPage(), site ) );
		await expect( card( page, 'notice' ) ).toHaveCount( 0 );
	} );

	for ( const change of [ 'an add', 'a removal' ] ) {
		test( `of ${ change } says that it is too late after an order on another device`, async ( {
			agent,
			site,
			page,
			browser,
		} ) => {
			const device = await shareAccount( agent, site, browser );
			await agent.open( '/pricing/' );
			await add( agent, 102 );
			const { cart } = await add( agent );
			if ( change === 'a removal' ) {
				await agent.call( 'remove_from_cart', { key: cart.items[ 0 ].key } );
			}
			await placeOrder( device );
			await undoButton( page ).click();

			await expect( card( page, 'notice' ) ).toContainText( 'can no longer be undone' );
			expect( await agent.serverQuantities() ).toEqual( {} );
			await device.page.context().close();
		} );
	}

	test( 'does not say Undone when it changes nothing', async ( { agent, page } ) => {
		await agent.open( '/pricing/' );
		const { cart } = await add( agent );
		await agent.storeApi( 'cart/remove-item', { key: cart.items[ 0 ].key } );
		await undoButton( page ).click();
		await expect( card( page, 'notice' ) ).toContainText( 'can no longer be undone' );
	} );

	for ( const theme of [ 'block', 'classic' ] ) {
		test( `goes when the shopper removes its line from the ${ theme } cart`, async ( {
			agent,
			site,
			page,
		} ) => {
			if ( theme === 'classic' ) {
				await useClassicTheme( site );
			}
			const { name, otherName, expectQuantity } = await openCart( agent, site );
			const remove = ( line ) =>
				cartLine( page, line )
					.locator( '.remove,.wc-block-cart-item__remove-link' )
					.click();
			await add( agent, 102 );
			await expectQuantity( 1 );
			await remove( name );
			await expect.poll( () => agent.serverQuantities() ).toEqual( { 102: 1 } );
			await sleep( 1000 );
			await expect( undoButton( page ) ).toBeVisible();

			await remove( otherName );
			await expect( card( page, 'notice' ) ).toHaveCount( 0 );
		} );
	}

	test( 'keeps its button when it fails', async ( { agent, page, context } ) => {
		await agent.open( '/pricing/' );
		await add( agent );
		await context.setOffline( true );
		await undoButton( page ).click();
		await expect( card( page, 'notice' ) ).toContainText( 'could not be undone' );

		await context.setOffline( false );
		await undoButton( page ).click();
		await expect( card( page, 'notice' ) ).toContainText( 'Undone.' );
		expect( await agent.serverQuantities() ).toEqual( {} );
	} );

	test( 'makes the same add again no repeat, and nor is another list', async ( {
		agent,
		page,
	} ) => {
		const addMany = async ( ...ids ) => {
			const items = ids.map( ( productId ) => ( { productId } ) );
			const { cart } = await agent.call( 'add_many_to_cart', { items } );
			return ( cart.notices ?? [] ).some( ( { code } ) => code === 'repeated_add' );
		};
		await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
		await agent.open( '/pricing/' );
		await addMany( 101 );
		await undoButton( page ).click();
		await expect( card( page, 'notice' ) ).toContainText( 'Undone.' );

		expect( await addMany( 101 ) ).toBe( false );
		expect( await addMany( 101, 102 ) ).toBe( false );
		expect( await addMany( 101, 103 ) ).toBe( false );
		expect( await addMany( 103, 101 ) ).toBe( true );
	} );
} );
