import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import type { TestSite } from './test-site';

/** Calls the page's tools through the browser's own WebMCP, as an agent does. */
export const agentOn = ( page: Page, site: Pick< TestSite, 'url' > ) => ( {
	page,

	async open( path = '/?webmcp_lab=28' ) {
		await page.goto( site.url + path );
		await expect.poll( async () => ( await page.webmcp.tools() ).length ).toBeGreaterThan( 0 );
	},

	toolNames: async () => ( await page.webmcp.tools() ).map( ( { name } ) => name ).sort(),

	call: ( name: string, args: any = {} ): Promise< any > =>
		page.webmcp.callTool( name, args, { timeout: 90_000 } ),

	/** The cart as WooCommerce itself reports it for this browser's cookies. */
	async serverCart() {
		return ( await page.request.get( `${ site.url }/?rest_route=/wc/store/v1/cart` ) ).json();
	},

	/** The server's quantities, by product or variation id. */
	async serverQuantities() {
		const quantities: Record< number, number > = {};
		for ( const { id, quantity } of ( await this.serverCart() ).items ) {
			quantities[ id ] = ( quantities[ id ] ?? 0 ) + quantity;
		}
		return quantities;
	},

	/** Writes through the plain Store API with this browser's cookies, as the shop's own pages do. */
	async storeApi( route: string, data: object ) {
		const root = `${ site.url }/?rest_route=/wc/store/v1/`;
		const { nonce } = ( await page.request.get( `${ root }cart` ) ).headers();
		await expect(
			await page.request.post( root + route, {
				data,
				headers: { nonce },
			} )
		).toBeOK();
	},

	/** Presses a button, and returns the text of the file that it downloads. */
	async download( button: string ) {
		const [ file ] = await Promise.all( [
			page.waitForEvent( 'download' ),
			page.getByRole( 'button', { name: button } ).click(),
		] );
		return readFile( await file.path(), 'utf8' );
	},

	async downloadRun() {
		return JSON.parse( await this.download( 'Download run JSON' ) );
	},

	async logIn( user = 'admin', password = 'password' ) {
		await page.request.post( `${ site.url }/wp-login.php`, {
			form: { log: user, pwd: password },
			maxRedirects: 0,
		} );
	},
} );

export type Agent = ReturnType< typeof agentOn >;
