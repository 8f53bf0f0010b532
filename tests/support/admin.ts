import { build } from 'esbuild';
import { ROOT } from '../../scripts/lib/project';
import type { Agent } from './agent';
import type { TestSite } from './test-site';

/** Logs in and opens a tab of the plugin's screen. */
export async function openTab( agent: Agent, site: TestSite, tab: string ) {
	await agent.logIn();
	await agent.page.goto( `${ site.url }/wp-admin/tools.php?page=webmcp-lab&tab=${ tab }` );
}

/** Puts the exports of the admin screen's guest modules in `window.guests`. */
export async function exposeGuests( { page }: Agent ) {
	const { outputFiles } = await build( {
		stdin: {
			contents:
				"export * from './guest'; export * from './page'; export * from '../core/pause';",
			resolveDir: `${ ROOT }/src-ts/guest`,
		},
		bundle: true,
		globalName: 'guests',
		write: false,
	} );
	await page.addScriptTag( { content: outputFiles[ 0 ].text } );
}

/** Logs in, and returns a function that calls the plugin's routes with a nonce. With data, it posts. */
export async function adminApi( agent: Agent, site: TestSite, user = 'admin' ) {
	await agent.logIn( user );
	const { request } = agent.page;
	const nonce = await request.get( `${ site.url }/wp-admin/admin-ajax.php?action=rest-nonce` );
	const headers = { 'X-WP-Nonce': await nonce.text() };
	return async ( route: string, data?: object ) => {
		const url = `${ site.url }/?rest_route=/webmcp-lab/v1/${ route }`;
		return (
			await request.fetch( url, { method: data ? 'POST' : 'GET', headers, data } )
		).json();
	};
}

/** On the Tasks tab, runs just these tasks, and returns the notice with their result. */
export async function runTasks( { page }: Agent, ...ids: string[] ) {
	await page.getByRole( 'button', { name: 'Untick all' } ).click();
	for ( const id of ids ) {
		await page.getByLabel( id, { exact: true } ).check();
	}
	await page.getByRole( 'button', { name: 'Run the tasks' } ).click();
	const notice = page
		.getByRole( 'region', { name: 'Result' } )
		.locator( '.components-notice' )
		.first();
	await notice.waitFor( { timeout: 200_000 } );
	return notice;
}
