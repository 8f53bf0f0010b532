import fc from 'fast-check';
import { agentOn } from '../../support/agent';
import { expect, test } from '../../support/fixtures';

const press = ( { page }, name ) => page.getByRole( 'button', { name, exact: true } ).click();
const field = ( { page }, name ) => page.getByLabel( name, { exact: true } );

const STEPS = {
	search: ( tab ) => tab.call( 'search_products', { keyword: '鍵盤', maxPrice: 3000 } ),
	add: ( tab ) => tab.call( 'add_to_cart', { productId: 102, quantity: 2 } ),
	shopByHand: ( tab ) => tab.storeApi( 'cart/add-item', { id: 101, quantity: 1 } ),
	emptyCart: ( { page } ) =>
		page.getByRole( 'button', { name: 'Empty cart' } ).first().dispatchEvent( 'click' ),
	start: ( tab ) => press( tab, 'Start new record' ),
	grade: ( tab ) => press( tab, 'Grade run' ),
	download: ( tab ) => tab.downloadRun(),
	reload: ( tab ) => tab.open(),
	changeTask: ( tab, pick ) =>
		field( tab, 'Task' ).selectOption( pick % 2 ? 'add-second' : 'search-only' ),
	changeModel: ( tab, pick ) => field( tab, 'Model' ).fill( `model-${ pick }` ),
};

const storedRuns = ( page ): Promise< any[] > =>
	page.evaluate(
		() =>
			new Promise( ( resolve ) => {
				indexedDB.open( 'webmcp-lab' ).onsuccess = ( { target }: any ) => {
					const read = target.result
						.transaction( 'collections' )
						.objectStore( 'collections' )
						.get( '/wp-json/:runs' );
					read.onsuccess = () =>
						resolve( JSON.parse( JSON.stringify( read.result ?? [] ) ) );
				};
			} )
	);

test( 'no sequence of clicks, tabs and reloads changes or drops a sealed run', async ( {
	agent,
	site,
	context,
} ) => {
	const numRuns = process.env.WEBMCP_LAB_LONG ? 1000 : 150;
	test.setTimeout( 60_000 + numRuns * 2000 );
	const tabs = [ agent, agentOn( await context.newPage(), site ) ];
	await Promise.all( tabs.map( ( tab ) => tab.open() ) );
	const step = fc.record( {
		name: fc.constantFrom( ...Object.keys( STEPS ) ),
		tab: fc.nat( 1 ),
		pick: fc.nat( 3 ),
	} );
	const sealed = new Map();

	for ( const [ index, { name, tab, pick } ] of fc
		.sample( step, { seed: 11, numRuns, unbiased: true } )
		.entries() ) {
		const returned = await STEPS[ name ]( tabs[ tab ], pick );
		const runs = await storedRuns( tabs[ tab ].page );
		const label = `step ${ index }: ${ name } in tab ${ tab }`;
		for ( const run of [
			...runs,
			...( name === 'download' && sealed.has( returned.id ) ? [ returned ] : [] ),
		] ) {
			expect( run, label ).toEqual( sealed.get( run.id ) ?? run );
			sealed.set( run.id, run );
		}
		expect(
			runs.map( ( { id } ) => id ),
			label
		).toEqual( [ ...sealed.keys() ] );
	}
	expect( sealed.size ).toBeGreaterThan( 3 );
	expect( JSON.parse( await agent.download( 'Export JSON' ) ).runs ).toEqual(
		await storedRuns( tabs[ 1 ].page )
	);
} );

test( 'an answer is judged by the sealed state, and grading again shows both grades', async ( {
	agent,
	page,
} ) => {
	await agent.open();
	await field( agent, 'Task' ).selectOption( 'add-second' );
	for ( const name of [ 'start', 'search', 'add', 'grade' ] ) {
		await STEPS[ name ]( agent );
	}
	await expect( page.getByRole( 'region', { name: 'Grade', exact: true } ) ).toContainText(
		'not judged'
	);
	await STEPS.emptyCart( agent );
	await expect.poll( () => agent.serverQuantities() ).toEqual( {} );
	await field( agent, 'Answer' ).fill( 'Both are in your cart: 4,980 in all.' );
	expect( ( await agent.downloadRun() ).grade ).toMatchObject( {
		verdict: 'pass',
		checks: { answer: 'pass' },
		answerJudgedBy: 'rules',
	} );

	await page.getByRole( 'link', { name: /add-second, round 1/ } ).click();
	await press( agent, 'Grade again' );
	await expect
		.poll( () => storedRuns( page ) )
		.toMatchObject( [
			{ grade: { verdict: 'pass' }, earlierGrades: [ { verdict: 'pass' } ] },
		] );
	await expect( page.getByRole( 'region', { name: 'Scoreboard' } ) ).toContainText( /earlier/i );
} );
