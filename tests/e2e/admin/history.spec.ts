import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adminApi, openTab } from '../../support/admin';
import { expect, test } from '../../support/fixtures';
import { press } from '../../support/shop-check';

const released = ( name ) =>
	JSON.parse( readFileSync( join( __dirname, '../../fixtures/version-1', name ), 'utf8' ) );
const [ RUN, CHECK ] = [ released( 'run.json' ), released( 'check.json' ) ];

/** Writes a row as release 0.2.0 did, with the batch in its summary alone. */
const saveAsReleased = ( site, kind, body, summary ) =>
	site.php(
		`global $wpdb;
		[ $kind, $key, $summary, $body ] = $args;
		$wpdb->insert( "{$wpdb->prefix}webmcp_lab_history", compact( 'kind', 'summary', 'body' ) + [ 'key_hash' => hash( 'sha256', $key ), 'saved_at' => time(), 'bytes' => strlen( $summary . $body ) ] );`,
		[
			kind,
			kind === 'run' ? JSON.stringify( [ body.id, body.task ] ) : body.id,
			JSON.stringify( summary ),
			JSON.stringify( body ),
		]
	);

const saveRun = ( site, id, batch, changes = {} ) => {
	const run = { ...RUN, id, ...changes };
	return saveAsReleased( site, 'run', run, {
		task: run.task,
		runner: 'm',
		outcome: run.grade?.verdict ?? 'error',
		startedAt: run.startedAt,
		batch,
	} );
};

async function exportAll( page ) {
	const files = [];
	const take = ( file ) => files.push( file );
	page.on( 'download', take );
	await press( page, 'Export JSON' );
	const said = await page
		.locator( '.wrap' )
		.getByText( 'Files in this export' )
		.textContent( { timeout: 100_000 } );
	await expect.poll( () => files.length ).toBe( Number( said.match( /\d+/ )[ 0 ] ) );
	page.off( 'download', take );
	const folder = test.info().outputPath( String( Date.now() ) );
	const paths = files.map( ( file ) => join( folder, file.suggestedFilename() ) );
	await Promise.all( files.map( ( file, place ) => file.saveAs( paths[ place ] ) ) );
	return paths.sort();
}

test.beforeEach( ( { page } ) => void page.on( 'dialog', ( dialog ) => dialog.accept() ) );

test( 'export, delete and import give the same history, when it is full too, in 128 MB', async ( {
	agent,
	site,
	page,
} ) => {
	const model = 'm';
	await saveRun( site, 'a', '2026-12-01T10:00:00.000Z', { model } );
	await saveRun( site, 'b', '2026-12-01T11:00:00.000Z', {
		model,
		grade: undefined,
		error: 'HTTP 500',
	} );
	for ( let number = 0; number < 16; number++ ) {
		await saveRun( site, `large-${ number }`, '2026-12-02T10:00:00.000Z', {
			model,
			task: 'large',
			answer: '長'.repeat( 1_040_000 ),
		} );
	}
	const differs = {
		status: 'differs',
		prices: {},
		differences: [ { aspect: 'total', tools: 1, page: 2 } ],
	};
	await saveAsReleased( site, 'check', CHECK, { isGreen: true } );
	await saveAsReleased(
		site,
		'check',
		{ ...CHECK, id: 'later', startedAt: '2027-12-31T00:00:00.000Z', checkout: differs },
		{}
	);
	const { usedBytes } = await ( await adminApi( agent, site ) )( 'history' );
	await site.addPlugin(
		`ini_set( 'memory_limit', '128M' ); add_filter( 'webmcp_lab_history_limit', fn () => ${ usedBytes } );`
	);

	await openTab( agent, site, 'history' );
	const worse = page.getByRole( 'region', { name: 'Worse since' } ).locator( 'p' );
	const lines = [ /^Checkout total now differs/, `${ RUN.task } (m): 1/1 → 0/1, errors: 1` ];
	await expect( worse ).toHaveText( lines );
	const files = await exportAll( page );
	await press( page, 'Delete runs' );
	for ( const left of [ 1, 0 ] ) {
		await page.getByText( 'No runs yet.' ).first().waitFor();
		await page.getByRole( 'button', { name: 'Delete', exact: true } ).first().click();
		await expect(
			page.getByRole( 'region', { name: 'Shop checks' } ).getByRole( 'link' )
		).toHaveCount( left );
	}

	await page.locator( 'input[type=file]' ).setInputFiles( files );
	await expect(
		page.locator( '.wrap' ).getByText( /Runs brought in: 18\..*Checks brought in: 2\./ )
	).toBeVisible( { timeout: 100_000 } );
	await page.reload();
	await expect( worse ).toHaveText( lines );
	const contents = ( paths ) =>
		paths.map( ( path ) => JSON.parse( readFileSync( path, 'utf8' ) ) );
	expect( contents( await exportAll( page ) ) ).toEqual( contents( files ) );
	expect( contents( files ).flatMap( ( { checks = [] } ) => checks )[ 0 ] ).toEqual( CHECK );
} );

test( 'Delete leaves a ticked run that a search hides', async ( { agent, site, page } ) => {
	await saveRun( site, 'a', '2026-12-01', { task: 'kept' } );
	await saveRun( site, 'b', '2026-12-01', { task: 'doomed' } );
	await openTab( agent, site, 'history' );
	const rows = page.getByRole( 'region', { name: 'Runs' } ).getByRole( 'row' );
	await rows.filter( { hasText: 'kept' } ).getByRole( 'checkbox' ).check();
	await page.getByRole( 'searchbox' ).fill( 'doomed' );
	await expect( rows ).toHaveCount( 2 );
	await press( page, 'Delete runs' );
	const api = await adminApi( agent, site );
	await expect
		.poll( () => api( 'history/run' ) )
		.toMatchObject( [ { summary: expect.stringContaining( 'kept' ) } ] );
} );

test( 'an administrator’s lab run goes to the history with its later answer, and a guest’s stays in the browser', async ( {
	agent,
	site,
	page,
} ) => {
	async function record() {
		await agent.open();
		await page.getByLabel( 'Task', { exact: true } ).selectOption( 'search-only' );
		await press( page, 'Start new record' );
		await agent.call( 'search_products', { keyword: '鍵盤', maxPrice: 2000, limit: 3 } );
		return agent.downloadRun();
	}
	await record();
	const api = await adminApi( agent, site );
	const { id } = await record();
	await page.getByLabel( 'Answer', { exact: true } ).fill( '入門機械鍵盤, 1,290.' );
	await agent.downloadRun();
	const rows = await api( 'history/run' );
	expect( rows ).toHaveLength( 1 );
	expect(
		JSON.parse( ( await api( `history/run/bodies&ids=${ rows[ 0 ].id }` ) )[ rows[ 0 ].id ] )
	).toMatchObject( { id, answer: '入門機械鍵盤, 1,290.' } );
} );
