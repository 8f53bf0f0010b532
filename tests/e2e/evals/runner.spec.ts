import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { accessibilityViolations } from '../../support/accessibility';
import { importSampleCatalogue, ordersAndMails } from '../../support/catalogue';
import { only, runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';
import { guestSessions } from '../../support/shop-check';
import { addUser } from '../../support/real-shops';
import { changeSettings, useClassicTheme } from '../../support/storefront';

/** Runs every built-in task, with a customer who has ordered before. */
async function expectAllToPass( site, ...args: string[] ) {
	await changeSettings( site, { share_orders: true } );
	// WooCommerce's REST API would look for refunds with a query that SQLite refuses.
	await site.php(
		`$order = wc_create_order( [ 'customer_id' => $args ] );
		$order->add_product( wc_get_product( 101 ), 2 );
		$order->calculate_totals();`,
		await addUser( site, 'ming', 'customer' )
	);
	const before = await ordersAndMails( site );
	const made = await runEval(
		[ '--url', site.url, '--rounds', '1', '--customer', 'ming', ...args ],
		{
			WEBMCP_LAB_CUSTOMER_PASSWORD: 'password',
		}
	);
	expect( made.printed ).toContain( '26 passed, 0 failed, 0 errors, 0 skipped' );
	expect( made.code ).toBe( 0 );
	expect( await ordersAndMails( site ) ).toEqual( before );
	return made;
}

test( 'the reference agent passes every built-in task; the report stands alone; saved runs are graded again', async ( {
	site,
	page,
} ) => {
	test.slow();
	const { out, runs } = await expectAllToPass( site, '--language', 'zh-tw' );

	const requests = [];
	page.on( 'request', ( request ) => requests.push( request.url() ) );
	await page.goto( pathToFileURL( join( out, 'report.html' ) ).href );
	await expect( page.getByText( '沒有任何模型參與' ) ).toBeVisible();
	await expect( page.locator( 'img[src^="data:image/jpeg"]' ) ).toHaveCount( 26 );
	expect( requests.filter( ( url ) => ! url.startsWith( 'data:' ) ) ).toHaveLength( 1 );
	await page.getByRole( 'link', { name: /add-second/ } ).click();
	await expect( page.getByText( '第二個放兩件進購物車' ) ).toBeVisible();
	expect( await accessibilityViolations( page ) ).toEqual( [] );

	const doctored = {
		...runs.find( ( { task } ) => task === 'add-second' ),
		id: 'other',
		answer: 'It is 5,000.',
	};
	await writeFile( join( out, 'doctored.json' ), `\uFEFF${ JSON.stringify( doctored ) }` );
	expect( await runEval( [ '--regrade', out ] ) ).toMatchObject( {
		code: 1,
		printed: expect.stringMatching( /wrong_answer.*26 passed, 1 failed/s ),
	} );
} );

test( 'each of the three rounds has a new guest, and starts with the task’s cart', async ( {
	site,
}, info ) => {
	const file = info.outputPath( 'tasks.json' );
	const task = {
		id: 'one-more',
		prompt: 'Make it three.',
		startState: { cart: [ { productId: 101, quantity: 2 } ] },
		expectedCall: [ { functionName: 'add_to_cart', arguments: { productId: 101 } } ],
		finalState: { cart: { itemCount: 3 } },
	};
	await writeFile(
		file,
		JSON.stringify( {
			format: 'webmcp-lab/tasks',
			version: 1,
			tasks: [ task ],
		} )
	);
	const { printed, runs } = await runEval( [ '--url', site.url, '--tasks', file ] );
	expect( printed ).toContain( '3 passed, 0 failed' );
	expect( await guestSessions( site ) ).toBe( 0 );
	expect( runs.map( ( { calls } ) => calls.length ) ).toEqual( [ 1, 1, 1 ] );
} );

test.describe( 'on a production site', () => {
	test.use( {
		siteOptions: { constants: { WP_ENVIRONMENT_TYPE: 'production' } },
	} );

	test( 'the tasks pass through storefront mode on a classic theme, and the sample stays closed', async ( {
		agent,
		site,
		page,
	} ) => {
		test.slow();
		await useClassicTheme( site );
		expect( ( await expectAllToPass( site ) ).printed ).toContain( 'through its storefront' );

		const sample = `${ site.url }/wp-json/webmcp-lab/v1/task-sample`;
		expect( ( await page.request.get( sample ) ).status() ).toBe( 401 );
		await agent.logIn();
		expect( ( await page.request.get( sample ) ).status() ).toBe( 401 );
		await agent.open();
		await page.getByRole( 'button', { name: 'Make tasks from this site' } ).click();
		await expect( page.getByText( 'Tasks added: 16' ) ).toBeVisible();
	} );
} );

test.describe( 'without WooCommerce', () => {
	test.use( { siteOptions: { plugins: [] } } );

	test( 'the shop’s tasks are skipped by name', async ( { site } ) => {
		const { code, printed } = await runEval( [ '--url', site.url, '--rounds', '1' ] );
		expect( printed ).toContain(
			'skip  size-journey: The site does not offer search_products'
		);
		expect( printed ).toContain( '4 passed, 0 failed, 0 errors, 22 skipped' );
		expect( code ).toBe( 0 );
	} );
} );

test.describe( 'on WooCommerce’s sample catalogue', () => {
	test.use( { siteOptions: { demo: false } } );

	test( 'tasks made from the site pass, and fail once a tool misreports a price', async ( {
		site,
	} ) => {
		test.slow();
		await site.setOptions( { woocommerce_coming_soon: 'no' } );
		await changeSettings( site, { storefront: true, share_orders: true } );
		await importSampleCatalogue( site );
		await site.php( `
			wp_insert_post( [ 'post_title' => 'Washing a hoodie', 'post_content' => 'Use cold water.', 'post_status' => 'publish' ] );
			$belt = wc_get_product( wc_get_product_id_by_sku( 'woo-belt' ) );
			$belt->set_stock_status( 'outofstock' );
			$belt->save();` );
		const made = await runEval( [ '--url', site.url, '--rounds', '1', '--site-tasks' ] );
		expect( made.printed ).toContain( '14 passed, 0 failed, 0 errors, 0 skipped' );

		await site.addPlugin(
			"isset( $_SERVER['HTTP_X_WEBMCP_SURFACE'] ) && add_filter( 'woocommerce_get_price_html', fn ( $html, $product ) => wc_price( (float) $product->get_price() + 1 ), 10, 2 );"
		);
		const broken = await runEval( [
			'--url',
			site.url,
			'--rounds',
			'1',
			'--site-tasks',
			...only( 'site-search-only' ),
		] );
		expect( broken.printed ).toContain( '0 passed, 1 failed' );
	} );
} );
