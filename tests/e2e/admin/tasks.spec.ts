import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accessibilityViolations } from '../../support/accessibility';
import { adminApi, openTab, runTasks } from '../../support/admin';
import { agentOn } from '../../support/agent';
import { changeProduct, ordersAndMails } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { guestSessions } from '../../support/shop-check';
import { addUser } from '../../support/real-shops';

const released = ( name ) =>
	JSON.parse( readFileSync( join( __dirname, '../../fixtures/version-1', name ), 'utf8' ) );

async function exportedRuns( agent, site ) {
	await openTab( agent, site, 'history' );
	return JSON.parse( await agent.download( 'Export JSON' ) ).runs;
}

test( 'the scripted agent runs tasks as new guests, and the history shows what got worse', async ( {
	agent,
	site,
	page,
} ) => {
	await openTab( agent, site, 'tasks' );
	await expect(
		page.locator( '.wrap' ).getByText( 'install a provider’s plugin' )
	).toBeVisible();
	const result = runTasks(
		agent,
		'add-second',
		'contact-draft',
		'open-pricing',
		'add-this-one',
		'same-again'
	);
	await expect( page.locator( '.webmcp-lab-live' ).getByText( 'search_products' ) ).toBeVisible();
	await expect( await result ).toContainText( '12 passed, 0 failed, 0 errors, 1 skipped' );
	expect( await accessibilityViolations( page, '.wrap' ) ).toEqual( [] );
	expect( await guestSessions( site ) ).toBe( 0 );
	expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
	expect( await agent.serverQuantities() ).toEqual( {} );

	await changeProduct( site, 102, { regular_price: '2400' } );
	await page.reload();
	await expect( await runTasks( agent, 'add-second' ) ).toContainText( '0 passed, 3 failed' );
	expect( await exportedRuns( agent, site ) ).toMatchObject(
		Array( 15 ).fill( { via: 'webmcp', initialCart: { items: [] } } )
	);
	await expect( page.getByRole( 'region', { name: 'Worse since' } ) ).toContainText(
		/add-second .*3\/3 → 0\/3/
	);

	await page.getByRole( 'searchbox', { name: 'Search runs' } ).fill( 'add-second' );
	await expect( page.getByRole( 'region', { name: 'Runs' } ).getByRole( 'row' ) ).toHaveCount(
		7
	);
	await page.getByRole( 'button', { name: 'Compare' } ).click();
	await expect(
		page
			.getByRole( 'region', { name: 'Scoreboard' } )
			.getByRole( 'row', { name: /^add-second/ } )
			.last()
	).toContainText( /100%.*0%/ );
	expect( await agent.download( 'Export HTML report' ) ).toContain( '3 passed, 3 failed' );
	expect( ( await agent.download( 'Export CSV' ) ).match( /^"add-second"/gm ) ).toHaveLength( 6 );
	expect( await accessibilityViolations( page, '.wrap' ) ).toEqual( [] );
	page.once( 'dialog', ( dialog ) => dialog.accept() );
	await page.getByRole( 'button', { name: 'Delete runs' } ).click();
	await expect( page.getByRole( 'region', { name: 'Worse since' } ) ).toContainText( 'Nothing' );
} );

test( 'a browser without WebMCP calls the tools directly, and the run says so', async ( {
	site,
	playwright,
	launchOptions,
} ) => {
	const browser = await playwright.chromium.launch( { ...launchOptions, args: [] } );
	const agent = agentOn( await browser.newPage(), site );
	await openTab( agent, site, 'tasks' );
	await expect( await runTasks( agent, 'checkout-preview' ) ).toContainText( '3 passed' );
	expect( await exportedRuns( agent, site ) ).toMatchObject(
		Array( 3 ).fill( { via: 'direct' } )
	);
	await browser.close();
} );

test( 'runs and tasks that release 0.1.0 kept in the browser open in the lab, and come into the history whole', async ( {
	agent,
	site,
	page,
} ) => {
	const [ run, { tasks } ] = [ released( 'run.json' ), released( 'tasks.json' ) ];
	await agent.open();
	await page.evaluate(
		( stored ) =>
			new Promise( ( resolve ) => {
				indexedDB.open( 'webmcp-lab', 1 ).onsuccess = ( { target }: any ) => {
					const change = target.result.transaction( 'collections', 'readwrite' );
					Object.entries( stored ).forEach( ( [ name, items ] ) =>
						change.objectStore( 'collections' ).put( items, `/wp-json/:${ name }` )
					);
					change.oncomplete = resolve;
				};
			} ).then( () => {} ),
		{ runs: [ run ], tasks }
	);
	await agent.open();
	await expect(
		page.getByRole( 'link', { name: new RegExp( `^Pass.*${ run.task }` ) } )
	).toBeVisible();

	await openTab( agent, site, 'history' );
	for ( const counts of [
		`Runs brought in: 1. Tasks brought in: ${ tasks.length }.`,
		'Runs brought in: 0. Tasks brought in: 0.',
	] ) {
		await page.getByRole( 'button', { name: 'Bring in' } ).click();
		await expect( page.locator( '.wrap' ).getByText( counts ) ).toBeVisible();
	}
	expect( await exportedRuns( agent, site ) ).toEqual( [ run ] );
	await openTab( agent, site, 'tasks' );
	expect( JSON.parse( await agent.download( 'Export tasks' ) ).tasks ).toEqual(
		expect.arrayContaining( tasks )
	);
} );

test.describe( 'with the released provider plugins', () => {
	test.use( {
		siteOptions: {
			plugins: [ 'woocommerce', 'ai-provider-for-openai', 'ai-provider-for-anthropic' ],
			testPlugins: [ 'canned-providers' ],
		},
	} );

	async function choose( agent, site, provider ) {
		await openTab( agent, site, 'tasks' );
		const label = await agent.page.getByRole( 'option', { name: provider } ).textContent();
		await agent.page.getByLabel( 'Who runs the tasks' ).selectOption( { label } );
	}

	for ( const provider of [ 'OpenAI', 'Anthropic' ] ) {
		test( `${ provider } completes a graded task, and judges it`, async ( {
			agent,
			site,
			page,
		} ) => {
			await choose( agent, site, provider );
			await page.getByLabel( 'judge each answer' ).check();
			await page.getByLabel( 'Token limit' ).fill( '９０，０００' );
			await expect( page.getByText( 'at most 90,000 tokens' ) ).toBeVisible();
			await expect( await runTasks( agent, 'add-second' ) ).toContainText(
				'3 passed, 0 failed, 0 errors'
			);
			await expect( page.getByText( 'Tokens spent: 1,320' ) ).toBeVisible();
			expect( await exportedRuns( agent, site ) ).toMatchObject(
				Array( 3 ).fill( {
					usage: { inputTokens: 300 },
					grade: { answerJudgedBy: 'model' },
				} )
			);
		} );
	}

	for ( const [ provider, status, error ] of [
		[
			'OpenAI',
			429,
			{ message: 'You exceeded your current quota.', code: 'insufficient_quota' },
		],
		[ 'Anthropic', 400, { message: 'Your credit balance is too low.' } ],
	] ) {
		test( `a key with no credit at ${ provider } is named, and tried once`, async ( {
			agent,
			site,
			page,
		} ) => {
			await site.setOptions( { provider_reply: [ { error }, status ] } );
			await choose( agent, site, provider );
			await expect( await runTasks( agent, 'add-second' ) ).toContainText(
				'0 passed, 0 failed, 1 errors'
			);
			await expect( page.getByRole( 'region', { name: 'Result' } ) ).toContainText(
				'no credit left'
			);
			expect( Number( await site.php( "return get_option( 'provider_requests' );" ) ) ).toBe(
				1
			);
		} );
	}

	test( 'a reply that is all reasoning is counted, no step outlasts a host’s limit, and a key that lists no model is named', async ( {
		agent,
		site,
		page,
	} ) => {
		const usage = { input_tokens: 900, output_tokens: 4100, total_tokens: 5000 };
		await site.setOptions( {
			provider_reply: [
				{
					id: 'r',
					status: 'completed',
					output: [ { type: 'reasoning', summary: [] } ],
					usage,
				},
				200,
			],
		} );
		await choose( agent, site, 'OpenAI' );
		await expect( await runTasks( agent, 'add-second' ) ).toContainText( '3 errors' );
		await expect( page.getByText( 'Tokens spent: 15,000' ) ).toBeVisible();
		expect(
			Number( await site.php( "return get_option( 'provider_timeout' );" ) )
		).toBeLessThan( 59 );

		await site.reset();
		await site.addPlugin(
			`putenv( 'OPENAI_API_KEY=old' ); add_filter( 'pre_http_request', fn ( $reply, $_, $url ) => str_contains( $url, 'openai' ) ? [ 'headers' => [], 'body' => '{}', 'response' => [ 'code' => 401, 'message' => '' ] ] : $reply, 10, 3 );`
		);
		await openTab( agent, site, 'tasks' );
		await expect( page.locator( '.wrap' ).getByText( 'refused the key' ) ).toBeVisible();
	} );

	test( 'a paid round that the history refuses is kept in the browser, and the screen says so', async ( {
		agent,
		site,
		page,
	} ) => {
		const makeRoom = await site.addPlugin(
			"add_filter( 'webmcp_lab_history_limit', fn () => 100 );"
		);
		await choose( agent, site, 'OpenAI' );
		await expect( await runTasks( agent, 'add-second' ) ).toHaveClass( /is-warning/ );
		await expect( page.getByRole( 'region', { name: 'Result' } ) ).toContainText(
			/not in the history.*is full.*kept in this browser/
		);
		await makeRoom();
		await openTab( agent, site, 'history' );
		await page.getByRole( 'button', { name: 'Bring in' } ).click();
		await expect( page.locator( '.wrap' ).getByText( 'Runs brought in: 1.' ) ).toBeVisible();
	} );

	test( 'a refused key stops the run and is no failure; the token limit holds; only an administrator may spend', async ( {
		agent,
		site,
		page,
	} ) => {
		await site.setOptions( { provider_fails_at: 5 } );
		await choose( agent, site, 'OpenAI' );
		await expect( await runTasks( agent, 'add-second' ) ).toContainText(
			'1 passed, 0 failed, 1 errors'
		);
		expect(
			( await page.content() ) + JSON.stringify( await exportedRuns( agent, site ) )
		).not.toContain( 'secret-' );

		await choose( agent, site, 'OpenAI' );
		await page.getByLabel( 'Token limit' ).fill( '100' );
		await expect( await runTasks( agent, 'add-second' ) ).toContainText(
			'0 passed, 0 failed, 1 errors'
		);
		expect( Number( await site.php( "return get_option( 'provider_requests' );" ) ) ).toBe( 5 );

		await addUser( site, 'manager', 'shop_manager' );
		expect( await ( await adminApi( agent, site, 'manager' ) )( 'model' ) ).toMatchObject( {
			code: 'rest_forbidden',
		} );
	} );
} );
