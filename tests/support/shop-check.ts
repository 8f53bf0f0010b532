import { openTab } from './admin';
import { expect } from './fixtures';

export const press = ( page, name ) => page.getByRole( 'button', { name, exact: true } ).click();

export const verdictOf = ( page ) =>
	page.getByRole( 'region', { name: 'Result' } ).locator( '.components-notice' );

export async function startCheck( agent, site ) {
	await openTab( agent, site, 'check' );
	await agent.page.getByLabel( 'The whole catalogue' ).check();
	await press( agent.page, 'Check my shop' );
}

export async function finishedCheck( agent ) {
	await expect( verdictOf( agent.page ) ).toBeVisible( { timeout: 200_000 } );
	return JSON.parse( await agent.download( 'Download this check' ) );
}

export const checkInAdmin = ( agent, site ) =>
	startCheck( agent, site ).then( () => finishedCheck( agent ) );

export async function expectAgreement( agent, site ) {
	const { products, checkout } = await checkInAdmin( agent, site );
	expect( [ ...products, checkout ].filter( ( { status } ) => status !== 'agrees' ) ).toEqual(
		[]
	);
	return products;
}

export const differencesOf = ( { products, checkout } ) =>
	[ ...products, { name: 'checkout', ...checkout } ].flatMap( ( { name, differences } ) =>
		differences.map( ( difference ) => ( { name, ...difference } ) )
	);

export const guestSessions = ( site ) =>
	site.php(
		`global $wpdb; return (int) $wpdb->get_var( "SELECT COUNT(*) FROM {$wpdb->prefix}woocommerce_sessions WHERE session_key LIKE 't%'" );`
	);
