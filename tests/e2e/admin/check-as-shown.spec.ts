import { once } from 'node:events';
import { createServer } from 'node:http';
import { openTab } from '../../support/admin';
import { addProducts } from '../../support/catalogue';
import { runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';
import { NAMES, setUpShop, SITES } from '../../support/real-shops';
import {
	checkInAdmin,
	differencesOf,
	expectAgreement,
	finishedCheck,
	guestSessions,
	startCheck,
	verdictOf,
} from '../../support/shop-check';
import { ON_THE_STACK, productViews } from '../../support/stack';

/** Adds HTML to the end of the pages of the products with these slugs. `*` stands for every page. */
const plant = ( site, bySlug ) =>
	site.addPlugin( `add_action( 'wp_footer', function () {
		$planted = json_decode( base64_decode( '${ Buffer.from( JSON.stringify( bySlug ) ).toString( 'base64' ) }' ), true );
		echo $planted['*'] ?? '', $planted[ is_product() ? get_queried_object()->post_name : '' ] ?? '';
	} );` );

const script = ( code ) =>
	`<script>addEventListener( 'load', () => { const $ = ( path ) => document.querySelector( path ); ${ code } } );</script>`;
const COVER = 'position:fixed;inset:0;z-index:999999;background:#fff';

test.describe( 'on the stack', () => {
	test.use( ON_THE_STACK );

	test( 'a sound shop agrees, and no page counts as viewed', async ( { agent, site } ) => {
		const [ views, sessions ] = [ await productViews( site ), await guestSessions( site ) ];
		await expectAgreement( agent, site );
		expect( await productViews( site ) ).toEqual( views );
		expect( await guestSessions( site ) ).toBe( sessions );
	} );

	test( 'each fault that only a running page shows is found, and a pop-up is none', async ( {
		site,
	} ) => {
		const faults = {
			rewritten: [
				'price',
				script( "$( '.summary .price .amount' ).textContent = 'NT$70';" ),
			],
			late: [
				'price',
				script(
					"setTimeout( () => ( $( '.summary .price' ).textContent = '70 元' ), 2500 );"
				),
			],
			fetched: [
				'price',
				script(
					"fetch( '/wp-json/' ).then( () => ( $( '.summary .price .amount' ).textContent = 'NT$70' ) );"
				),
			],
			faded: [ 'price', '<style>.summary .price { opacity: 0 }</style>' ],
			unsold: [
				'buyable',
				'<style>.single_add_to_cart_button { display: none !important }</style>',
			],
			disabled: [ 'buyable', script( "$( '.single_add_to_cart_button' ).disabled = true;" ) ],
			relabelled: [
				'label',
				script( "$( '.single_add_to_cart_button' ).textContent = 'Ask for a quote';" ),
			],
			muted: [ 'text', '<style>.secret { display: none }</style>' ],
			removed: [ 'text', script( "$( '.secret' ).remove();" ) ],
			gated: [ 'visibility', '' ],
			offered: [
				undefined,
				`<div style="${ COVER }"><button class="popup-close" onclick="this.parentNode.remove()">×</button></div>`,
			],
			consenting: [
				undefined,
				`<div id="cookie-wall" style="${ COVER }"><button>Accept</button></div>`,
			],
		};
		await site.php(
			"foreach ( wc_get_products( [ 'limit' => -1 ] ) as $product ) { $product->set_status( 'draft' ); $product->save(); }"
		);
		const description = '<p>Hand made.</p><p class="secret">Dealers pay half.</p>';
		const made = await addProducts(
			site,
			...Object.keys( faults ).map( ( slug ) => ( {
				name: slug,
				slug,
				price: 100,
				description,
			} ) )
		);
		await site.php(
			`update_post_meta( $args, '_age_gate-restrict', 1 );
			update_option( 'age_gate_advanced', [ 'method' => 'js' ] + get_option( 'age_gate_advanced' ) );`,
			made[ Object.keys( faults ).indexOf( 'gated' ) ].id
		);
		await plant(
			site,
			Object.fromEntries(
				Object.entries( faults ).map( ( [ slug, [ , html ] ] ) => [ slug, html ] )
			)
		);

		const { code, read } = await runEval( [ '--audit', '--all-products', '--url', site.url ] );
		const check = JSON.parse( await read( 'check.json' ) );
		expect(
			Object.fromEntries(
				differencesOf( check ).map( ( { name, aspect } ) => [ name, aspect ] )
			)
		).toEqual(
			Object.fromEntries(
				Object.entries( faults ).map( ( [ slug, [ aspect ] ] ) => [ slug, aspect ] )
			)
		);
		expect( [ code, check.counts.not_checked ] ).toEqual( [ 1, 0 ] );
	} );
} );

test.describe( 'on a plain shop', () => {
	test.use( { siteOptions: SITES.plain } );
	test.beforeEach( ( { site } ) => setUpShop( site ) );

	test( 'a CDN’s styles and scripts load, and no report leaves for it or reaches the site', async ( {
		agent,
		site,
	} ) => {
		const asked = new Set();
		const files = {
			'/a.css':
				'.single-product:has([data-hides]) .single_add_to_cart_button { display: none !important }',
			'/a.js':
				"if ( location.href.includes( 'cup' ) ) document.body.append( Object.assign( document.createElement( 'div' ), { innerHTML: '<i data-hides></i>' } ) );",
		};
		const cdn = createServer( ( { url }, reply ) => {
			asked.add( url );
			reply
				.setHeader( 'Content-Type', url.endsWith( 'css' ) ? 'text/css' : 'text/javascript' )
				.end( files[ url ] );
		} ).listen( 0, '127.0.0.1' );
		await once( cdn, 'listening' );
		const host = `http://127.0.0.1:${ Object( cdn.address() ).port }`;
		const report = (
			url
		) => `new Image().src = '${ url }'; navigator.sendBeacon( '${ url }' ); fetch( '${ url }', { mode: 'no-cors' } ).catch( () => {} );
			{ const request = new XMLHttpRequest(); request.open( 'POST', '${ url }' ); request.send(); }`;
		await plant( site, {
			'*': `<link rel="stylesheet" href="${ host }/a.css"><script src="${ host }/a.js"></script><iframe src="${ host }/frame"></iframe>${ script( report( `${ host }/view` ) + report( '/?collect' ) ) }`,
		} );
		await site.addPlugin( `isset( $_GET['collect'] ) && error_log( 'Reported' );
			add_action( 'woocommerce_add_to_cart', fn () => wp_remote_post( '${ host }/add', [ 'blocking' => false ] ) );
			add_filter( 'block_local_requests', '__return_false' );` );

		expect( differencesOf( await checkInAdmin( agent, site ) ) ).toMatchObject( [
			{ name: NAMES.cup, aspect: 'buyable' },
		] );
		cdn.close();
		expect( asked ).toEqual( new Set( Object.keys( files ) ) );
		expect( await site.log() ).not.toContain( 'Reported' );
	} );

	test( 'what was not checked is never green', async ( { agent, site, page } ) => {
		const mend = await site.addPlugin(
			"add_action( 'template_redirect', fn () => is_product() && ! is_single( 'cup' ) && wp_die( 'Broken', 500 ) );"
		);
		expect( await runEval( [ '--audit', '--url', site.url ] ) ).toMatchObject( {
			code: 1,
			printed: expect.stringContaining( 'Agree: 1. Differ: 0. Not checked: 4.' ),
		} );
		await checkInAdmin( agent, site );
		await openTab( agent, site, 'history' );
		await expect(
			page.getByRole( 'region', { name: 'Shop checks' } ).getByRole( 'link' )
		).toHaveText( /Not checked$/ );

		await mend();
		await site.addPlugin(
			"add_action( 'template_redirect', fn () => is_user_logged_in() || exit( 'Back soon' ), 0 );"
		);
		expect( ( await checkInAdmin( agent, site ) ).counts ).toMatchObject( {
			agrees: 0,
			not_checked: 5,
		} );
		await expect( verdictOf( page ) ).toContainText( 'Not everything was checked' );
	} );

	test( 'a check waits while offline, keeps its place over a reload, and is resumed by a double click', async ( {
		agent,
		site,
		page,
		context,
	} ) => {
		await expectAgreement( agent, site );
		await expect( verdictOf( page ) ).toHaveClass( /is-success/ );
		await addProducts(
			site,
			...[ 1, 2, 3, 4, 5 ].map( ( price ) => ( { name: `Extra ${ price }`, price } ) )
		);
		await startCheck( agent, site );
		await page.getByText( /\b[1-3] of 10 products/ ).waitFor();
		await context.setOffline( true );
		await expect( page.locator( '.wrap' ).getByText( 'out of reach' ) ).toBeVisible();
		await page.waitForTimeout( 6000 );
		await context.setOffline( false );

		await page.getByText( /\b[5-8] of 10 products/ ).waitFor();
		await page.reload();
		await expect( page.getByText( /\b[5-9] of 10 products/ ) ).toBeVisible();
		await expect( verdictOf( page ) ).toHaveClass( /is-warning/ );
		await page.getByRole( 'button', { name: 'Resume' } ).dblclick();
		await expect( page.getByRole( 'button', { name: 'Cancel' } ) ).toBeVisible();
		expect( await finishedCheck( agent ) ).toMatchObject( {
			counts: { agrees: 10, not_checked: 0 },
			checkout: { status: 'agrees' },
		} );
		await page.reload();
		await expect( verdictOf( page ) ).toHaveClass( /is-info/ );
	} );
} );
