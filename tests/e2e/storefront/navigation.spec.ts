import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { accessibilityViolations } from '../../support/accessibility';
import { addPosts, addProducts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { changeSettings } from '../../support/storefront';

async function targetsOf( agent ) {
	await agent.open( '/' );
	const { targets } = await agent.call( 'get_navigation_targets' );
	return Object.fromEntries( targets.map( ( { id, ...target } ) => [ id, target ] ) );
}

test( 'the demo has the standard destinations, and the result arrives before the page leaves', async ( {
	agent,
	site,
	page,
} ) => {
	const targets = await targetsOf( agent );
	expect( Object.keys( targets ) ).toEqual(
		expect.arrayContaining( [
			'home',
			'shop',
			'cart',
			'checkout',
			'account',
			'contact',
			'pricing',
			'docs',
		] )
	);
	const { inputSchema }: any = ( await page.webmcp.tools() ).find(
		( { name } ) => name === 'navigate_to_section'
	);
	expect( inputSchema.properties.destination.enum ).toEqual( Object.keys( targets ) );

	for ( const destination of [
		`${ site.url }/docs/`,
		'/docs/',
		'javascript:alert(1)',
		'nowhere',
	] ) {
		expect( await agent.call( 'navigate_to_section', { destination } ) ).toMatchObject( {
			status: 'invalid_input',
			field: 'destination',
		} );
	}
	expect( await agent.call( 'navigate_to_section', { destination: 'Ｐricing' } ) ).toMatchObject(
		{ status: 'navigating', url: `${ site.url }/pricing/` }
	);
	await expect( page ).toHaveURL( `${ site.url }/pricing/` );
} );

test( 'a destination grants nothing: a guest gets the login form', async ( { agent, page } ) => {
	await agent.open( '/' );
	await agent.call( 'navigate_to_section', { destination: 'account' } );
	await expect( page.locator( 'form.login' ) ).toBeVisible();
} );

test( 'classic and block menus give ids that survive reordering, and no closed or acting links', async ( {
	agent,
	site,
} ) => {
	const [ open, draft ] = await addPosts(
		site,
		{ post_title: '關於我們' },
		{ post_title: 'Secret', post_status: 'draft' }
	);
	const links = [
		[ 'Sale', '/shop/?on_sale=1' ],
		[ 'FAQ', '/docs/#faq' ],
		[ 'Elsewhere', 'https://example.com/' ],
		[ 'Buy', '/?add-to-cart=101' ],
		[ 'Leave', '/wp-login.php?action=logout' ],
	];
	const setMenus = ( posts, blocks ) =>
		site.php(
			`wp_delete_nav_menu( 'Main' );
			$menu = wp_create_nav_menu( 'Main' );
			foreach ( $args[0] as $id ) wp_update_nav_menu_item( $menu, 0, [ 'menu-item-type' => 'post_type', 'menu-item-object' => 'post', 'menu-item-object-id' => $id, 'menu-item-status' => 'publish' ] );
			foreach ( get_posts( [ 'post_type' => 'wp_navigation', 'title' => 'Blocks' ] ) as $old ) wp_delete_post( $old->ID, true );
			wp_insert_post( wp_slash( [ 'post_type' => 'wp_navigation', 'post_title' => 'Blocks', 'post_status' => 'publish', 'post_content' => $args[1] ] ) );`,
			[
				posts,
				blocks
					.map(
						( [ label, url ] ) =>
							`<!-- wp:navigation-link ${ JSON.stringify( { label, url } ) } /-->`
					)
					.join( '' ),
			]
		);

	await setMenus( [ open, draft, 9 ], links );
	const before = await targetsOf( agent );
	const labels = Object.values( before ).map( ( { label } ) => label );
	expect( labels ).toEqual( expect.arrayContaining( [ '關於我們', 'Sale', 'FAQ' ] ) );
	expect(
		labels.filter( ( label ) => [ 'Secret', 'Elsewhere', 'Buy', 'Leave' ].includes( label ) )
	).toEqual( [] );

	await setMenus( [ 9, draft, open ], links.toReversed() );
	const after = await targetsOf( agent );
	expect( after ).toEqual( before );
	expect( Object.keys( after ) ).not.toEqual( Object.keys( before ) );
} );

test( 'a filter adds, renames and hides; past 20 ids there is no enum and the list is paged', async ( {
	agent,
	site,
	page,
} ) => {
	await site.addPlugin( `add_filter( 'webmcp_lab_destinations', function ( $all ) {
		unset( $all['docs'] );
		$all['pricing']['label'] = 'Plans';
		$all['bad'] = [ 'label' => 'Bad', 'url' => 'javascript:alert(1)' ];
		for ( $n = 1; $n <= 30; $n++ ) $all[ "branch-$n" ] = [ 'label' => "Branch $n", 'url' => "/docs/#branch-$n" ];
		return $all;
	} );` );
	await agent.open( '/' );
	const { inputSchema }: any = ( await page.webmcp.tools() ).find(
		( { name } ) => name === 'navigate_to_section'
	);
	expect( inputSchema.properties.destination.enum ).toBeUndefined();
	const labels = {};
	for ( let next = 1; next; ) {
		const result = await agent.call( 'get_navigation_targets', {
			page: next,
		} );
		expect( JSON.stringify( result ).length ).toBeLessThanOrEqual( 1500 );
		result.targets.forEach( ( { id, label } ) => ( labels[ id ] = label ) );
		next = result.nextPage;
	}
	expect( labels ).toMatchObject( {
		pricing: 'Plans',
		'branch-1': 'Branch 1',
		'branch-30': 'Branch 30',
	} );
	for ( const destination of [ 'docs', 'bad' ] ) {
		expect( await agent.call( 'navigate_to_section', { destination } ) ).toMatchObject( {
			status: 'invalid_input',
		} );
	}
} );

test( 'a theme plugs in WordPress’s Interactivity router, and the document stays', async ( {
	agent,
	site,
	page,
} ) => {
	await writeFile(
		join( site.folder, 'theme-router.js' ),
		`import { actions } from '@wordpress/interactivity-router';
		( window.webmcpLab ??= [] ).push( ( { setRouter } ) => setRouter( ( url ) => actions.navigate( url ) ) );`
	);
	await site.addPlugin( `
		add_action( 'wp_enqueue_scripts', fn () => wp_enqueue_script_module( 'theme-router', home_url( '/theme-router.js' ), [ '@wordpress/interactivity-router' ] ) );
		add_filter( 'render_block_core/post-content', fn ( $html ) => "<div data-wp-interactive='theme' data-wp-router-region='main'>$html</div>" );
		add_action( 'init', fn () => wp_interactivity_config( 'core/router', [ 'clientNavigationDisabled' => false ] ) );` );
	await agent.open( '/docs/' );
	await page.evaluate( 'window.sameDocument = true' );
	await agent.call( 'navigate_to_section', { destination: 'pricing' } );
	await expect( page.getByText( 'Prices are in New Taiwan dollars' ) ).toBeVisible();
	await expect( page ).toHaveURL( `${ site.url }/pricing/` );

	const draft = {
		name: 'Mei',
		email: 'mei@example.com',
		subject: 'Hello',
		message: 'A question',
	};
	await agent.call( 'prepare_contact_message', draft );
	await expect( page.locator( '[name=your-message]' ) ).toHaveValue( draft.message );
	expect( await page.evaluate( 'window.sameDocument' ) ).toBe( true );
} );

test( 'the navigation lab shows a nested menu, and its record survives the journey', async ( {
	agent,
	site,
	page,
} ) => {
	await changeSettings( site, {
		destinations: [ { id: 'markup', label: '<b>Bold</b>', url: '/docs/#b' } ],
	} );
	await agent.open( '/?webmcp_lab=navigation' );
	expect( await agent.toolNames() ).toEqual( [
		'get_navigation_targets',
		'navigate_to_section',
	] );
	await expect( page.locator( 'nav li li' ) ).toContainText( [ 'Returns policy' ] );
	await expect( page.getByRole( 'region', { name: 'Registry' } ) ).toContainText( '<b>Bold</b>' );
	expect( await accessibilityViolations( page ) ).toEqual( [] );

	await page.getByRole( 'button', { name: 'Start new record' } ).click();
	await agent.call( 'navigate_to_section', { destination: 'pricing' } );
	await page.waitForURL( '**/pricing/' );
	await expect.poll( agent.toolNames ).toContain( 'get_cart' );
	await agent.call( 'get_cart' );

	await agent.open( '/?webmcp_lab=navigation' );
	expect( await agent.downloadRun() ).toMatchObject( {
		task: 'open-pricing',
		calls: [ { tool: 'navigate_to_section' }, { tool: 'get_cart' } ],
		grade: { verdict: 'pass', checks: { finalState: 'pass' } },
	} );
} );

test( 'on a product’s own page, the variation is chosen in place and what was typed stays', async ( {
	agent,
	site,
	page,
} ) => {
	const [ { id: productId, variations } ] = await addProducts( site, {
		name: 'Jacket',
		options: { Size: [ 'M', 'L' ], Colour: [ 'Red', 'Blue' ] },
		variations: [
			[ [ 'M', 'Red' ], 900 ],
			[ [ 'L', 'Blue' ], 1100 ],
		],
	} );
	const size = page.getByLabel( 'Size' ).first();
	const quantity = page.locator( 'form.cart [name=quantity]' );
	const chosen = page.locator( 'form.cart [name=variation_id]' );
	const open = ( variationId?: number ) =>
		agent.call( 'open_product', { productId, variationId } );

	await agent.open( '/pricing/' );
	expect( await open( variations[ 0 ] ) ).toMatchObject( { status: 'navigating' } );
	await expect( chosen ).toHaveValue( String( variations[ 0 ] ) );
	await expect.poll( agent.toolNames ).toContain( 'open_product' );
	await quantity.fill( '3' );

	for ( const variationId of [ variations[ 1 ], variations[ 0 ] ] ) {
		expect( await open( variationId ) ).toMatchObject( { status: 'ok' } );
		await expect( chosen ).toHaveValue( String( variationId ) );
	}
	await page.getByLabel( 'Colour' ).first().selectOption( '' );
	await size.selectOption( 'L' );
	expect( await open() ).toMatchObject( { status: 'ok' } );
	await page.waitForTimeout( 500 );
	await expect( size ).toHaveValue( 'L' );
	await expect( quantity ).toHaveValue( '3' );
} );

test( 'a section of the open page is reached without loading it again', async ( {
	agent,
	site,
	page,
} ) => {
	await changeSettings( site, {
		destinations: [ { id: 'form', label: 'Form', url: '/contact/#form' } ],
	} );
	await agent.open( '/contact/?utm_source=mail' );
	await page.locator( '[name=your-message]' ).fill( 'My own words' );
	expect( await agent.call( 'navigate_to_section', { destination: 'form' } ) ).toMatchObject( {
		status: 'navigating',
	} );
	await expect( page ).toHaveURL( /#form$/ );
	await expect( page.locator( '[name=your-message]' ) ).toHaveValue( 'My own words' );
} );
