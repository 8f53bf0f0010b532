import type { Browser, BrowserContext, Page, Request } from 'playwright';
import { LAB_ARG, MAIN_LAB_PAGE } from '../../src-ts/core/lab-pages';
import { isFailure, type Result } from '../../src-ts/core/results';

export interface Timed< Body > {
	ms: number;
	body: Body;
	/** Of the body as JSON, which is how an agent reads it. */
	bytes: number;
	headers: Record< string, string >;
}

/** A guest on an open page. All kinds of call are timed inside the page, in the same way. */
export interface Shopper {
	page: Page;
	tool: ( name: string, args?: object ) => Promise< Timed< Result > >;
	storeApi: ( route: string, body?: object ) => Promise< Timed< unknown > >;
	/** The time to fetch a page and read its body. */
	fetchPage: ( address: string ) => Promise< number >;
	/** Waits until the page's own requests, such as those that refresh its cart, have ended. */
	settle: () => Promise< void >;
}

/** A page of the demo shop, and a word that finds three of its products. */
export const PUBLIC_PAGE = '/pricing/';
export const KEYWORD = '鍵盤';

const QUIET_MS = 100;

function settlerOf( page: Page ): () => Promise< void > {
	const running = new Set< Request >();
	let lastEnd = 0;
	const end = ( request: Request ): void => {
		running.delete( request );
		lastEnd = Date.now();
	};
	page.on( 'request', ( request ) => running.add( request ) );
	page.on( 'requestfinished', end ).on( 'requestfailed', end );
	// A page that is left does not always report the end of its requests.
	page.on( 'framenavigated', () => running.clear() );
	return async () => {
		const start = Date.now();
		while ( running.size || Date.now() - Math.max( start, lastEnd ) < QUIET_MS ) {
			if ( Date.now() - start > 30_000 ) {
				throw new Error(
					`No end to ${ [ ...running ].map( ( request ) => request.url() ) }`
				);
			}
			await page.waitForTimeout( 20 );
		}
	};
}

export async function openShopper(
	browser: Browser | BrowserContext,
	url: string,
	path = `/?${ LAB_ARG }=${ MAIN_LAB_PAGE }`
): Promise< Shopper > {
	const page = await browser.newPage();
	const settle = settlerOf( page );
	await page.goto( url + path, { waitUntil: 'networkidle' } );
	let nonce = '';

	async function timed< Body >( setUp: string, action: string ): Promise< Timed< Body > > {
		const { ms, text, headers } = await page.evaluate< {
			ms: number;
			text: string;
			headers: Record< string, string >;
		} >( `( async () => {
			let headers = {};
			${ setUp };
			const start = performance.now();
			const text = await ${ action };
			return { ms: performance.now() - start, text, headers };
		} )()` );
		return {
			ms,
			headers,
			body: JSON.parse( text ),
			bytes: Buffer.byteLength( text ),
		};
	}

	return {
		page,
		settle,
		async fetchPage( address ) {
			const { ms } = await timed(
				'',
				`fetch( ${ JSON.stringify( address ) }, { cache: 'no-store' } ).then( async ( response ) => {
					if ( ! response.ok ) throw new Error( 'The page answered ' + response.status );
					return String( ( await response.text() ).length );
				} )`
			);
			return ms;
		},
		async tool( name, args = {} ) {
			const call = await timed< Result >(
				`const tool = ( await document.modelContext.getTools() ).find( ( { name } ) => name === '${ name }' )`,
				`document.modelContext.executeTool( tool, ${ JSON.stringify( args ) } )`
			);
			if ( isFailure( call.body ) ) {
				throw new Error( `${ name } failed: ${ JSON.stringify( call.body ) }` );
			}
			return call;
		},
		async storeApi( route, body ) {
			const request = {
				cache: 'no-store',
				...( body && {
					method: 'POST',
					body: JSON.stringify( body ),
					headers: {
						'Content-Type': 'application/json',
						Nonce: nonce,
					},
				} ),
			};
			const call = await timed(
				'',
				`fetch( '/wp-json/wc/store/v1/${ route }', ${ JSON.stringify( request ) } ).then( ( response ) => {
					if ( ! response.ok ) throw new Error( 'The Store API answered ' + response.status );
					headers = Object.fromEntries( response.headers );
					return response.text();
				} )`
			);
			nonce = call.headers.nonce ?? nonce;
			return call;
		},
	};
}
