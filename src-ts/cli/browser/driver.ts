import type { BrowserContext, Page } from 'playwright';
import type { SiteConfig } from '../../core/site';
import type { PageTool } from '../../evals/agents/agent';
import type { Driver, Tab } from '../../evals/rounds/driver';
import { restAddress } from '../../evals/rounds/guest-request';
import { withoutKeys } from '../agents/providers';
import type { Host } from '../host';
import type { Options } from '../options';
import { waitForTools, type Site } from './site';

/** Longer than a cart call may wait for its turn (45 s) and then for the shop. */
const CALL_WAIT_MS = 120_000;

function tabOf( page: Page ): Tab {
	let navigations = 0;
	page.on(
		'framenavigated',
		( frame ) => ( navigations += Number( frame === page.mainFrame() ) )
	);
	return {
		tools: async () => ( await page.webmcp.tools() ) as PageTool[],
		execute: ( tool, args ) => page.webmcp.callTool( tool, args, { timeout: CALL_WAIT_MS } ),
		waitForTools: () => page.waitForLoadState().then( () => waitForTools( page ) ),
		navigations: () => navigations,
		look: ( look ) => page.evaluate( `( ${ look } )( document )` ),
		address: () => page.url(),
		via: () => 'webmcp',
		close: () => page.close(),
	};
}

async function logIn(
	guest: BrowserContext,
	url: string,
	{ login, password }: NonNullable< Options[ 'customer' ] >
): Promise< void > {
	const form = new URL( 'wp-login.php', url.replace( /\/?([?#].*)?$/, '/' ) ).href;
	await guest.request.post( form, { form: { log: login, pwd: password }, maxRedirects: 0 } );
	if (
		! ( await guest.cookies() ).some( ( { name } ) => name.startsWith( 'wordpress_logged_in' ) )
	) {
		throw new Error( `"${ login }" could not log in at ${ form }.` );
	}
}

/** Each guest is a context of their own in the command's browser. */
export const browserDriver = (
	{ newContext, ...site }: Site,
	{ customer, language = site.language }: Options,
	{ toCart }: Host
): Driver => ( {
	...site,
	language,
	toCart,
	redact: withoutKeys,
	async newGuest() {
		const guest = await newContext();
		return {
			async open( address ) {
				const page = await guest.newPage();
				await page.goto( address );
				return tabOf( page );
			},
			async request( route, query, nonce ) {
				const method = nonce === undefined ? 'GET' : 'POST';
				const address = restAddress( site.config as SiteConfig, site.url, route, query );
				const reply = await guest.request.fetch( address, {
					method,
					headers: { Nonce: nonce ?? '' },
				} );
				return new Response( await reply.text(), {
					status: reply.status(),
					headers: { Nonce: reply.headers().nonce ?? '' },
				} );
			},
			logIn: customer && ( () => logIn( guest, site.url, customer ) ),
			async closeTabs() {
				const last = await guest
					.pages()
					.at( -1 )
					?.screenshot( { type: 'jpeg', quality: 60, timeout: 10_000 } )
					.catch( () => undefined );
				await Promise.all( guest.pages().map( ( page ) => page.close() ) );
				return last?.toString( 'base64' );
			},
			discard: () => guest.close(),
		};
	},
} );
