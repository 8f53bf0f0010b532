import { expect, test } from '../../support/fixtures';

test.use( { siteOptions: { plugins: [] } } );

const THREE = [ 'get_post', 'prepare_contact_message', 'search_posts' ];

/** Each replaces the browser's API with the way another host behaves. */
const HOSTS = {
	'a frozen object with only registerTool':
		'define( document, Object.freeze( { registerTool: async ( tool ) => keep( tool ) } ) )',
	'registerTool returning undefined':
		'define( document, { registerTool: ( tool ) => void keep( tool ) } )',
	'registerTool throwing':
		'define( document, { registerTool( tool ) { keep( tool ); throw new Error( "no" ); } } )',
	'registerTool rejecting':
		'define( document, { registerTool: ( tool ) => ( keep( tool ), Promise.reject( null ) ) } )',
	'only navigator.modelContext': 'define( navigator, { registerTool: keep } )',
};

for ( const [ host, install ] of Object.entries( HOSTS ) ) {
	test( `with ${ host }, every tool is offered and runs with one argument`, async ( {
		agent,
		site,
	} ) => {
		await agent.page.addInitScript( `
			delete Document.prototype.modelContext;
			window.offered = {};
			const keep = ( tool ) => { window.offered[ tool.name ] = tool; };
			const define = ( owner, value ) => Object.defineProperty( owner, 'modelContext', { value } );
			${ install }` );
		await agent.page.goto( `${ site.url }/?webmcp_lab=28` );
		expect( await agent.page.evaluate( 'Object.keys( offered ).sort()' ) ).toEqual( THREE );
		expect(
			await agent.page.evaluate( 'offered.search_posts.execute( { keyword: "測試" } )' )
		).toMatchObject( { status: 'ok', total: 1 } );
	} );
}

test( 'a name that another script took costs only that tool', async ( { agent, page } ) => {
	await page.addInitScript(
		'document.modelContext.registerTool( { name: "get_post", description: "Theirs", execute() {} } )'
	);
	await agent.open();
	await expect( page.getByText( /refused these tools.*get_post/ ) ).toBeVisible();
	expect( await agent.toolNames() ).toEqual( THREE );
} );

test( 'without WooCommerce there are three tools, and the page says why', async ( {
	agent,
	page,
} ) => {
	await agent.open();
	await expect( page.getByText( 'WooCommerce is not active' ) ).toBeVisible();
	expect( await agent.toolNames() ).toEqual( THREE );
} );

test( 'the banner names a blocking Permissions-Policy', async ( { page, site } ) => {
	await site.addPlugin( "header( 'Permissions-Policy: tools=()' );" );
	await page.goto( `${ site.url }/?webmcp_lab=28` );
	await expect( page.locator( '.banner' ) ).toContainText( 'Permissions-Policy' );
} );

// Chromium 156 refuses tools under this header, and 161 takes them.
test( 'the banner names Origin-Agent-Cluster: ?0 where the browser refuses tools for it', async ( {
	page,
	site,
} ) => {
	await site.addPlugin( "header( 'Origin-Agent-Cluster: ?0' );" );
	await page.goto( `${ site.url }/?webmcp_lab=28` );
	expect( await page.evaluate( 'originAgentCluster' ) ).toBe( false );
	const isRefused = await page.evaluate(
		'document.modelContext.getTools().then( () => false, () => true )'
	);
	await expect( page.locator( '.banner' ) ).toContainText(
		isRefused ? 'Origin-Agent-Cluster' : 'Agents can see 3 tools'
	);

	await page.addInitScript(
		'document.modelContext.registerTool = () => Promise.reject( new DOMException( "", "SecurityError" ) )'
	);
	await page.reload();
	await expect( page.locator( '.banner' ) ).toContainText( 'Origin-Agent-Cluster' );
} );

test( 'without the flag or on plain http, the banner gives the cure and the console works', async ( {
	site,
	playwright,
	launchOptions,
} ) => {
	const browser = await playwright.chromium.launch( {
		...launchOptions,
		args: [ '--host-resolver-rules=MAP shop.test 127.0.0.1' ],
	} );
	const page = await browser.newPage();
	for ( const [ host, cure ] of [
		[ 'localhost', 'chrome://flags' ],
		[ 'shop.test', 'plain http' ],
	] ) {
		await page.goto( `${ site.url.replace( 'localhost', host ) }/?webmcp_lab=28` );
		await expect( page.locator( '.banner' ) ).toContainText( cure );
		await page.getByLabel( 'Arguments' ).fill( '{ "keyword": "測試" }' );
		await page.getByRole( 'button', { name: 'Run tool' } ).click();
		await expect( page.getByRole( 'region', { name: 'Search results' } ) ).toContainText(
			'如何測試'
		);
	}
	await browser.close();
} );
