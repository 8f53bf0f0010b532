import { expect, test } from '../../support/fixtures';

test( 'the demo shop navigates and carries a draft', async ( {
	agent,
	page,
	site,
} ) => {
	await agent.open( '/?webmcp_lab=navigation' );
	expect( await agent.toolNames() ).toEqual( [
		'get_navigation_targets',
		'navigate_to_section',
	] );
	await agent.call( 'navigate_to_section', { destination: 'pricing' } );
	await page.waitForURL( `${ site.url }/pricing/` );
	const draft = {
		name: '測試讀者',
		email: 'a@example.com',
		subject: 'S',
		message: 'M',
	};
	expect(
		await agent.call( 'prepare_contact_message', draft )
	).toMatchObject( { status: 'prepared' } );
	await expect( page.locator( '[data-webmcp-lab-field=name]' ) ).toHaveValue(
		draft.name
	);
} );
