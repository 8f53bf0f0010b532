import type { Browser, BrowserContext, Page } from 'playwright';
import { LAB_ARG, MAIN_LAB_PAGE } from '../../core/lab-pages';
import type { SiteConfig } from '../../core/site';
import { languageOf, type Language } from '../../evals/language';
import { withQuery } from '../../evals/tasks/start-address';

/** How long a page may take to register its tools after it has loaded. */
const TOOLS_WAIT_MS = 10_000;

/** The site under test, as a guest finds it. */
export interface Site {
	/** Without any user name and password. */
	url: string;
	/** `page` is any other page with WebMCP tools. */
	mode: 'lab' | 'storefront' | 'page';
	/** Absent if the page is not this plugin's. */
	config?: SiteConfig;
	/** The tools of the home page. Absent while storefront mode is off, or if no task needs it. */
	storefrontTools?: string[];
	language: Language;
	browser: string;
	newGuest: () => Promise< BrowserContext >;
}

/** A lab page holds its configuration, and a public page the address of it. */
export const readConfig = ( page: Page ): Promise< SiteConfig | undefined > =>
	page.evaluate( async () => {
		const address = document.querySelector< HTMLElement >(
			'#webmcp-lab-loader[data-config], script[data-config*="webmcp_lab_storefront"]'
		)?.dataset.config;
		return (
			( address
				? await ( await fetch( address ) ).json()
				: Reflect.get( window, 'webmcpLabConfig' ) ) ?? undefined
		);
	} );

export async function waitForTools( page: Page ): Promise< boolean > {
	const deadline = Date.now() + TOOLS_WAIT_MS;
	// A page that may not use WebMCP makes the listing throw.
	while ( ! ( await page.webmcp.tools().catch( () => [] ) ).length ) {
		if ( Date.now() > deadline || page.isClosed() ) {
			return false;
		}
		await page.waitForTimeout( 50 );
	}
	return true;
}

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
	( browser: Browser, { username, password, origin }: URL ): Site[ 'newGuest' ] =>
	() =>
		browser.newContext( {
			viewport: { width: 1280, height: 900 },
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
	const newGuest = guestOpener( browser, given );
	const guest = await newGuest();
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
				: undefined,
			language,
			browser: await page.evaluate( () => navigator.userAgent ),
			newGuest,
		};
	} finally {
		await guest.close();
	}
}

/** A GET from the site's REST API with a guest's cookies. The root holds `?rest_route=/` under plain permalinks. */
export async function restGet(
	guest: BrowserContext,
	site: Site,
	route: string,
	query: Record< string, string > = {}
): Promise< unknown > {
	const address = new URL( site.config?.restRoot ?? '/', site.url );
	if ( address.searchParams.has( 'rest_route' ) ) {
		address.searchParams.set( 'rest_route', `/${ route }` );
	} else {
		address.pathname += route;
	}
	const response = await guest.request.get(
		withQuery( address.href, { ...Object( site.config ).restQuery, ...query } )
	);
	if ( ! response.ok() ) {
		throw new Error( `The site answered HTTP ${ response.status() } for ${ route }.` );
	}
	return response.json();
}
