import { expect, test } from '../../support/fixtures';

// Chromium 156 lacks waitForToolsUntil() and ignores outputSchema, so this host stands in for a later one.
const LATER_HOST = `
	window.offered = {};
	window.waits = [];
	Object.defineProperty( document, 'modelContext', { value: Object.assign( new EventTarget(), {
		registerTool: ( tool ) => void ( offered[ tool.name ] = tool ),
		waitForToolsUntil: ( work ) => void waits.push( work ),
	} ) } );
	window.toolsOnceAwaited = async () => {
		for ( const work of waits ) await work;
		return Object.values( offered );
	};`;

test.beforeEach( ( { page } ) => page.addInitScript( LATER_HOST ) );

test( 'a host that waits is released only when all the tools are there, each with an output schema', async ( {
	site,
	page,
} ) => {
	let release;
	const held = new Promise( ( resolve ) => ( release = resolve ) );
	await page.route( /webmcp_lab_storefront=/, ( route ) => held.then( () => route.continue() ) );
	await page.goto( `${ site.url }/pricing/` );
	const types = page.evaluate(
		'toolsOnceAwaited().then( ( tools ) => tools.map( ( tool ) => tool.outputSchema.type ) )'
	);
	expect( await page.evaluate( 'offered' ) ).toEqual( {} );
	release();
	expect( await types ).toEqual( Array( 20 ).fill( 'object' ) );
} );

test( 'toolcancel stops a call that was given no signal, and not the next one', async ( {
	agent,
	site,
	page,
} ) => {
	await page.goto( `${ site.url }/pricing/` );
	await page.evaluate( 'toolsOnceAwaited().then( () => {} )' );
	const add = 'offered.add_to_cart.execute( { productId: 101 } )';
	const cancel =
		"document.modelContext.dispatchEvent( Object.assign( new Event( 'toolcancel' ), { toolName: 'add_to_cart' } ) )";
	expect( await page.evaluate( `Promise.all( [ ${ add }, ${ cancel } ] )` ) ).toMatchObject( [
		{ code: 'cancelled' },
		true,
	] );
	expect( await page.evaluate( add ) ).toMatchObject( { status: 'ok' } );
	expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
} );
