import { devices, type Browser, type BrowserContext, type Page } from 'playwright';
import { LAB_ARG, MAIN_LAB_PAGE } from '../../core/lab-pages';
import { waitUntil } from '../../core/pause';
import type { SiteConfig } from '../../core/site';
import { languageOf } from '../../evals/language';
import type { Driver } from '../../evals/rounds/driver';
import { withQuery } from '../../evals/tasks/start-address';

/** How long a page may take to register its tools after it has loaded. */
const TOOLS_WAIT_MS = 10_000;

/** The site under test, as a guest finds it. */
export interface Site extends Omit< Driver, 'newGuest' | 'toCart' > {
	newContext: () => Promise< BrowserContext >;
}

/** A lab page holds its configuration, and a public page the address of it. */
const readConfig = ( page: Page ): Promise< SiteConfig | undefined > =>
	page.evaluate( async () => {
		const address = document.querySelector< HTMLElement >(
			'script[data-config*="webmcp_lab_storefront"]'
		)?.dataset.config;
		return (
			( address
				? await ( await fetch( address ) ).json()
				: Reflect.get( window, 'webmcpLabConfig' ) ) ?? undefined
		);
	} );

// A page that may not use WebMCP makes the listing throw.
export const waitForTools = ( page: Page ): Promise< boolean > =>
	waitUntil(
		async () => page.isClosed() || ( await page.webmcp.tools().catch( () => [] ) ).length,
		TOOLS_WAIT_MS
	);

async function whyNoTools( page: Page, isOurs: boolean ): Promise< string > {
	if ( ! ( await page.evaluate( () => window.isSecureContext ) ) ) {
		return 'WebMCP needs https, or http://localhost.';
	}
	if ( ! ( await page.evaluate( () => 'modelContext' in document ) ) ) {
		return 'This browser has no WebMCP. Name a newer Chromium in WEBMCP_LAB_BROWSER.';
	}
	return isOurs
		? 'A Permissions-Policy or Origin-Agent-Cluster header may block them, or the script did not load.'
		: 'Check that WebMCP Lab is active, then turn on its storefront mode or open its lab to guests.';
}

/** A user name and password in the address are those of a staging site. */
export const guestOpener =
	( browser: Browser, { username, password, origin }: URL ): Site[ 'newContext' ] =>
	() =>
		browser.newContext( {
			viewport: { width: 1280, height: 900 },
			// Age gates and banners let a headless browser through, as they do a crawler.
			userAgent: devices[ 'Desktop Chrome' ].userAgent.replace(
				/(?<=Chrome\/)\S+/,
				browser.version()
			),
			// It keeps these visits out of the site's Activity tab.
			storageState: {
				cookies: [
					{
						name: 'webmcp_lab_eval',
						value: '1',
						domain: `.${ new URL( origin ).hostname.replace( /^www\./, '' ) }`,
						path: '/',
						expires: -1,
						httpOnly: true,
						secure: false,
						sameSite: 'Lax',
					},
				],
				origins: [],
			},
			...( username && {
				httpCredentials: {
					username: decodeURIComponent( username ),
					password: decodeURIComponent( password ),
					origin,
				},
			} ),
		} );

/** Takes the lab if a guest may open it, and else the public page at the address. */
export async function findSite(
	browser: Browser,
	given: URL,
	{ storefront, needsPublicPages }: { storefront: boolean; needsPublicPages: boolean }
): Promise< Site > {
	const address = Object.assign( new URL( given ), {
		username: '',
		password: '',
	} );
	if ( address.searchParams.has( LAB_ARG ) ) {
		address.searchParams.delete( LAB_ARG );
	}
	const url = address.href;
	const newContext = guestOpener( browser, given );
	const guest = await newContext();
	try {
		const page = await guest.newPage();
		const open = async ( target: string ): Promise< number | undefined > => {
			const response = await page.goto( target ).catch( ( error: Error ) => {
				throw new Error(
					`${ url } could not be opened: ${ error.message.split( '\n' )[ 0 ] }`
				);
			} );
			return response?.status();
		};
		const isLab =
			! storefront &&
			( await open( withQuery( url, { [ LAB_ARG ]: MAIN_LAB_PAGE } ) ) ) === 200 &&
			( await page.evaluate( () => 'webmcpLabConfig' in window ) );
		const status = isLab ? 200 : await open( url );
		const config = await readConfig( page );
		if ( ! ( await waitForTools( page ) ) ) {
			throw new Error(
				`${ url } (HTTP ${ status }) offers a guest no WebMCP tools. ${ await whyNoTools( page, !! config ) }`
			);
		}
		const publicMode = config ? 'storefront' : 'page';
		const language = languageOf( await page.evaluate( () => document.documentElement.lang ) );
		const hasPublicTools = isLab
			? needsPublicPages &&
				( await open( url ) ) &&
				( await readConfig( page ) ) &&
				( await waitForTools( page ) )
			: config;
		return {
			url,
			mode: isLab ? 'lab' : publicMode,
			config,
			storefrontTools: hasPublicTools
				? ( await page.webmcp.tools() ).map( ( { name } ) => name )
				: [],
			language,
			browser: await page.evaluate( () => navigator.userAgent ),
			newContext,
		};
	} finally {
		await guest.close();
	}
}
