import { accessibilityViolations } from '../../support/accessibility';
import { expect, test } from '../../support/fixtures';
import { changeSettings } from '../../support/storefront';

test.describe( 'a tool added from JavaScript', () => {
	test.use( { siteOptions: { plugins: [] } } );

	test( 'is validated and recorded like a built-in one, whenever it is added', async ( {
		agent,
		page,
	} ) => {
		await agent.open();
		await page.addInitScript( `( window.webmcpLab ??= [] ).push( ( { addTool } ) => addTool( {
			name: 'find_branch', description: 'Finds a branch.', effect: 'read',
			input: { type: 'object', properties: { floor: { type: 'integer', maximum: 9 } }, required: [ 'floor' ] },
			run: ( { floor } ) => { if ( ! floor ) throw new Error( 'Closed' ); return { above: floor + 1 }; },
		} ) );` );
		await agent.open( '/pricing/' );
		expect( await agent.call( 'find_branch', { floor: '３' } ) ).toEqual( {
			status: 'ok',
			above: 4,
		} );
		expect( await agent.call( 'find_branch', { floor: 10 } ) ).toMatchObject( {
			status: 'invalid_input',
			field: 'floor',
		} );
		expect( await agent.call( 'find_branch', { floor: 0 } ) ).toMatchObject( {
			status: 'unavailable',
			error: expect.stringContaining( 'Closed' ),
		} );

		const mistake = await page.evaluate( `new Promise( ( resolve ) => {
			addEventListener( 'error', ( event ) => { event.preventDefault(); resolve( event.message ); } );
			webmcpLab.push( ( { addTool } ) => addTool( { name: 'late', description: 'Late.', effect: 'read', run() {} } ) );
			webmcpLab.push( ( { addTool } ) => addTool( { name: 'get_post', description: 'Mine.', effect: 'read', run() {} } ) );
		} )` );
		expect( mistake ).toContain( 'a name that no other tool has' );
		expect( await agent.call( 'late' ) ).toEqual( { status: 'ok' } );

		await agent.open();
		expect( ( await agent.downloadRun() ).calls.map( ( { tool } ) => tool ) ).toEqual( [
			'find_branch',
			'find_branch',
			'find_branch',
			'late',
		] );
	} );
} );

test.describe( 'abilities', () => {
	const run = ( site, name ) =>
		fetch( `${ site.url }/wp-json/webmcp-lab/v1/abilities`, {
			method: 'POST',
			body: new URLSearchParams( { name } ),
		} ).then( ( reply ) => reply.json() );

	test.beforeEach( ( { site } ) =>
		site.addPlugin( `add_action( 'wp_abilities_api_init', function () {
			$add = fn ( $name, $fields ) => wp_register_ability( "shop/$name", $fields + [ 'label' => $name, 'description' => "The $name.", 'category' => 'site', 'permission_callback' => '__return_true' ] );
			$reads = [ 'meta' => [ 'annotations' => [ 'readonly' => true ], 'show_in_rest' => true, 'mcp' => [ 'public' => true ] ] ];
			$add( 'hours', $reads + [ 'execute_callback' => fn () => '9 to 5' ] );
			$add( 'points', $reads + [ 'execute_callback' => fn () => [ 'user' => get_current_user_id() ], 'permission_callback' => 'is_user_logged_in' ] );
			$add( 'wish', [ 'input_schema' => [ 'type' => 'string' ], 'execute_callback' => fn ( $wish ) => update_option( 'wish', $wish ) ] );
		} );` )
	);

	test( 'none is offered or run unless it is on the allow-list', async ( { agent, site } ) => {
		await agent.logIn();
		await agent.open( '/pricing/' );
		await agent.page.waitForLoadState( 'networkidle' );
		expect( await agent.toolNames() ).toHaveLength( 20 );
		expect( await run( site, 'shop/hours' ) ).toMatchObject( {
			failure: { code: 'not_offered' },
		} );
	} );

	test( 'the server checks permission on each call', async ( { agent, site, page } ) => {
		await changeSettings( site, {
			abilities: [ 'shop/hours', 'shop/points' ],
		} );
		await agent.open( '/pricing/' );
		await expect.poll( agent.toolNames ).toContain( 'shop_points' );
		expect( await agent.call( 'shop_hours' ) ).toEqual( {
			status: 'ok',
			result: '9 to 5',
		} );
		expect( await agent.call( 'shop_points' ) ).toMatchObject( {
			status: 'refused',
			code: 'not_permitted',
		} );

		await agent.logIn();
		await agent.open( '/pricing/' );
		await expect.poll( agent.toolNames ).toContain( 'shop_points' );
		expect( await agent.call( 'shop_points' ) ).toEqual( {
			status: 'ok',
			result: { user: 1 },
		} );
		const withoutNonce = await page.request.post(
			`${ site.url }/wp-json/webmcp-lab/v1/abilities`,
			{ data: { name: 'shop/points' } }
		);
		expect( await withoutNonce.json() ).toMatchObject( {
			failure: { code: 'not_permitted' },
		} );
		await page.context().clearCookies();
		expect( await agent.call( 'shop_points' ) ).toMatchObject( {
			code: 'not_permitted',
		} );
	} );

	test( 'its input arrives in the types of its schema, as through WordPress’s own route', async ( {
		site,
	} ) => {
		await site.addPlugin( `add_action( 'wp_abilities_api_init', fn () => wp_register_ability( 'shop/echo', [ 'label' => 'Echo', 'description' => 'Echoes.', 'category' => 'site',
			'permission_callback' => '__return_true', 'input_schema' => [ 'type' => 'object', 'properties' => [ 'count' => [ 'type' => 'integer' ] ] ], 'execute_callback' => fn ( $input ) => $input ] ) );` );
		await changeSettings( site, { abilities: [ 'shop/echo' ] } );
		const body = new URLSearchParams( { name: 'shop/echo', 'arguments[count]': '5' } );
		const reply = await fetch( `${ site.url }/wp-json/webmcp-lab/v1/abilities`, {
			method: 'POST',
			body,
		} );
		expect( await reply.json() ).toEqual( { result: { count: 5 } } );
	} );

	test( 'questions come one at a time, from their top, and never for what would be refused', async ( {
		agent,
		site,
		page,
	} ) => {
		await site.addPlugin(
			`add_action( 'wp_abilities_api_init', fn () => wp_register_ability( 'shop/close', [ 'label' => 'Close', 'description' => 'Closes.', 'category' => 'site', 'permission_callback' => '__return_false', 'execute_callback' => '__return_true' ] ) );`
		);
		await changeSettings( site, { abilities: [ 'shop/wish', 'shop/close' ] } );
		await agent.open( '/pricing/' );
		await expect.poll( agent.toolNames ).toContain( 'shop_wish' );
		expect( await agent.call( 'shop_close' ) ).toMatchObject( { code: 'not_permitted' } );

		const calls = [ 'a', 'b' ].map( ( line ) =>
			agent.call( 'shop_wish', { input: `${ line }\n`.repeat( 200 ) } )
		);
		await expect( page.getByRole( 'dialog' ).getByText( 'asks to run' ) ).toBeInViewport();
		await page.getByRole( 'button', { name: 'Allow', exact: true } ).dblclick();
		await Promise.race( calls );
		await expect( page.getByRole( 'dialog' ) ).toHaveCount( 1 );
		await page.keyboard.press( 'Escape' );
		expect( ( await Promise.all( calls ) ).map( ( { status } ) => status ).sort() ).toEqual( [
			'ok',
			'refused',
		] );
	} );

	test( 'one keeps its enum and list limits, reads the cart, and gets a free name', async ( {
		agent,
		site,
		page,
	} ) => {
		await site.addPlugin( `add_action( 'wp_abilities_api_init', fn () => wp_register_ability( 'get/cart', [ 'label' => 'Count', 'description' => 'Counts.', 'category' => 'site', 'permission_callback' => '__return_true', 'meta' => [ 'annotations' => [ 'readonly' => true ] ],
			'input_schema' => [ 'type' => 'object', 'properties' => [ 'size' => [ 'type' => 'integer', 'enum' => [ 6, 12 ] ], 'ids' => [ 'type' => 'array', 'maxItems' => 30, 'items' => [ 'type' => 'integer' ] ] ] ],
			'execute_callback' => fn () => WC()->cart->get_cart_contents_count() ] ) );` );
		await changeSettings( site, { abilities: [ 'get/cart' ] } );
		await agent.open( '/pricing/' );
		await expect.poll( agent.toolNames ).toContain( 'get_cart_2' );
		await agent.call( 'add_to_cart', { productId: 101, quantity: 3 } );
		expect( await agent.call( 'get_cart_2', { size: 6, ids: Array( 30 ).fill( 1 ) } ) ).toEqual(
			{ status: 'ok', result: 3 }
		);
		expect(
			( await page.webmcp.tools() ).find( ( { name } ) => name === 'get_cart_2' ).inputSchema
		).toMatchObject( { properties: { size: { enum: [ 6, 12 ] }, ids: { maxItems: 30 } } } );
	} );

	test( 'one that is not read-only runs only when the person allows it', async ( {
		agent,
		site,
		page,
	} ) => {
		const wish = () => site.php( "return get_option( 'wish' );" );
		const ask = () => agent.call( 'shop_wish', { input: '<b>鍵盤</b>' } );
		await changeSettings( site, { abilities: [ 'shop/wish' ] } );
		await agent.open( '/pricing/' );
		await expect.poll( agent.toolNames ).toContain( 'shop_wish' );

		let call = ask();
		await expect( page.getByRole( 'dialog', { name: /wish/ } ) ).toContainText( '<b>鍵盤</b>' );
		expect( await accessibilityViolations( page, 'dialog' ) ).toEqual( [] );
		await page.getByRole( 'button', { name: 'Don’t allow' } ).click();
		expect( await call ).toMatchObject( {
			status: 'refused',
			code: 'not_allowed',
		} );

		call = ask();
		await page
			.getByRole( 'button', { name: 'Allow', exact: true, disabled: false } )
			.dispatchEvent( 'click' );
		expect( await call ).toMatchObject( { code: 'not_allowed' } );
		expect( await wish() ).toBe( false );

		call = ask();
		await page.getByRole( 'button', { name: 'Allow', exact: true } ).click();
		expect( await call ).toMatchObject( { status: 'ok' } );
		expect( await wish() ).toBe( '<b>鍵盤</b>' );
	} );
} );
