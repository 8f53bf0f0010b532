import { accessibilityViolations } from '../../support/accessibility';
import { expect, test } from '../../support/fixtures';
import { traceTurn } from '../../support/inspector-trace';
import { summaryOf } from '../../support/runs';

const panel = ( page, name ) => page.getByRole( 'region', { name, exact: true } );
const press = ( page, name ) => page.getByRole( 'button', { name, exact: true } ).click();

async function startRecord( page, task, model = 'model-a' ) {
	await page.getByLabel( 'Task', { exact: true } ).selectOption( task );
	await page.getByLabel( 'Model', { exact: true } ).fill( model );
	await press( page, 'Start new record' );
}

async function upload( page, button, content ) {
	const [ chooser ] = await Promise.all( [
		page.waitForEvent( 'filechooser' ),
		press( page, button ),
	] );
	await chooser.setFiles( {
		name: 'mine.json',
		mimeType: 'application/json',
		buffer: Buffer.from( content ),
	} );
}

test.beforeEach( ( { agent } ) => agent.open() );

test( 'a run survives a reload, takes the Inspector’s trace, and is graded by the server’s cart', async ( {
	agent,
	page,
} ) => {
	await startRecord( page, 'add-second' );
	await agent.call( 'search_products', {
		keyword: '鍵盤',
		maxPrice: '3000',
	} );
	await agent.open();
	await agent.call( 'add_to_cart', { productId: 102, quantity: 2 } );
	await expect( panel( page, 'Timeline' ).getByRole( 'listitem' ) ).toHaveCount( 2 );
	expect( await agent.downloadRun() ).toMatchObject( {
		format: 'webmcp-lab/run',
		version: 1,
		task: 'add-second',
		model: 'model-a',
		prompt: expect.stringContaining( 'keyboards' ),
		pluginVersion: expect.stringMatching( /^\d/ ),
		initialCart: { items: [] },
		finalCart: { totals: { total: 4980 } },
		calls: [
			{
				args: { keyword: '鍵盤', maxPrice: '3000' },
				durationMs: expect.any( Number ),
			},
			{ result: { added: 2 } },
		],
		grade: { verdict: 'pass', checks: { answer: 'not_checked' } },
	} );

	await page
		.getByLabel( 'Inspector trace' )
		.fill(
			JSON.stringify(
				traceTurn( 'Go', [ 'search_products', 'add_to_cart' ], 'It is NT$4,980.' )
			)
		);
	await expect( panel( page, 'Grade' ) ).toContainText( 'Tokens: 300 in, 21 out' );
	expect( await agent.downloadRun() ).toMatchObject( {
		model: 'model-a',
		answer: 'It is NT$4,980.',
		grade: { checks: { answer: 'pass' } },
	} );

	await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
	expect( summaryOf( ( await agent.downloadRun() ).grade ) ).toBe( 'pass' );
} );

test( 'a new record clears calls, draft and preview, keeps the cart, and warns of it', async ( {
	agent,
	page,
} ) => {
	await agent.call( 'add_to_cart', { productId: 101 } );
	await agent.call( 'prepare_checkout' );
	await agent.call( 'prepare_contact_message', {
		name: 'Mei',
		email: 'mei@example.com',
		subject: 'Hi',
		message: 'Hello',
	} );
	await startRecord( page, 'checkout-preview' );
	await expect( panel( page, 'Recorder' ) ).toContainText( 'This task needs an empty cart' );
	await expect( panel( page, 'Timeline' ) ).toContainText( 'No calls yet' );
	await expect( panel( page, 'Checkout preview' ) ).toContainText( 'No preview' );
	await expect( page.locator( '[name=email]' ) ).toHaveValue( '' );
	expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	await press( page, 'Empty cart' );
	await expect( panel( page, 'Recorder' ) ).not.toContainText( 'This task needs an empty cart' );
} );

test( 'the scoreboard keeps rounds, compares models, exports, deletes and imports', async ( {
	agent,
	page,
} ) => {
	const scoreboard = panel( page, 'Scoreboard' );
	for ( const [ model, limit, keywords ] of [
		[ 'model-a', 3, [ '鍵盤' ] ],
		[ '=model-b', 3, [ '鍵盤' ] ],
		[ 'model-a', 5, [ '鍵盤', 'keyboard', '鍵' ] ],
	] as const ) {
		await startRecord( page, 'search-only', model );
		for ( const keyword of keywords ) {
			await agent.call( 'search_products', {
				keyword,
				maxPrice: 2000,
				limit,
			} );
		}
		await agent.downloadRun();
	}
	await expect( panel( page, 'Grade' ) ).toContainText( 'limit is 5, but the task needs 3' );
	await expect( panel( page, 'Timeline' ).getByRole( 'listitem' ).last() ).toContainText(
		/wrong_argument.*extra_call/
	);

	await agent.open();
	await expect( scoreboard.getByRole( 'row', { name: /^search-only/ } ) ).toHaveText( [
		/Pass.*Fail.*50% \(1\/2\).*No, k=2/,
		/100% \(1\/1\).*Yes, k=1/,
		/50%.*100%.*\+50/,
	] );
	await scoreboard.getByRole( 'link', { name: 'Fail: search-only, round 2' } ).click();
	expect( await accessibilityViolations( page ) ).toEqual( [] );
	expect( await agent.download( 'Export CSV' ) ).toContain( `"'=model-b"` );
	const exported = await agent.download( 'Export JSON' );

	page.once( 'dialog', ( dialog ) => dialog.accept() );
	await press( page, 'Delete this run' );
	await expect( scoreboard.getByRole( 'link' ) ).toHaveCount( 2 );
	await upload( page, 'Import runs', `\uFEFF${ exported.replaceAll( '\n', '\r\n' ) }` );
	await expect( scoreboard.getByRole( 'link' ) ).toHaveCount( 3 );
	await upload( page, 'Import runs', exported.replace( '"version": 1', '"version": 2' ) );
	await expect( scoreboard ).toContainText( 'mine.json: This has version 2' );
	page.once( 'dialog', ( dialog ) => dialog.accept() );
	await press( page, 'Delete all runs' );
	await expect( scoreboard ).toContainText( 'No runs yet' );
} );

test( 'an owner makes, edits, exports and imports tasks, and a run carries its own task', async ( {
	agent,
	page,
} ) => {
	const tasks = panel( page, 'Your own tasks' );
	const editor = page.getByLabel( 'Your tasks (JSON)' );
	await press( page, 'Make tasks from this site' );
	await expect( tasks ).toContainText( 'site-add-second' );
	await page.getByText( 'Edit tasks' ).click();
	const made = await editor.inputValue();
	await editor.fill( made.replace( '"finalState"', '"endState"' ) );
	await press( page, 'Save tasks' );
	await expect( tasks ).toContainText( 'tasks[0].endState: "endState" is unknown' );
	await editor.fill( made.replace( 'site-find-post', 'renamed' ) );
	await press( page, 'Save tasks' );
	await expect( tasks ).toContainText( 'Saved.' );

	await agent.open();
	await upload(
		page,
		'Import tasks',
		JSON.stringify( [
			{
				name: '<i>看購物車</i>',
				messages: [ { role: 'user', type: 'message', content: 'Cart?' } ],
				expectedCall: [ { functionName: 'get_cart' } ],
			},
		] )
	);
	await startRecord( page, '<i>看購物車</i>' );
	await agent.call( 'get_cart' );
	expect( await agent.downloadRun() ).toMatchObject( {
		prompt: 'Cart?',
		taskDefinition: { id: '<i>看購物車</i>' },
		grade: { verdict: 'pass' },
	} );

	const ids = JSON.parse( await agent.download( 'Export tasks' ) ).tasks.map( ( { id } ) => id );
	expect( [ ids[ 0 ], ids.length ] ).toEqual( [ 'renamed', 17 ] );
	expect( JSON.parse( await agent.download( 'Export evals.json' ) ) ).toHaveLength( 16 );
	await expect( tasks ).toContainText( 'The final state.' );
} );
