import type { Browser, Page } from 'playwright';
import { LAB_ARG, MAIN_LAB_PAGE } from '../../src-ts/core/lab-pages';
import { isFailure, type Result } from '../../src-ts/core/results';

export interface Timed< Body > {
	ms: number;
	body: Body;
	/** Of the body as JSON, which is how an agent reads it. */
	bytes: number;
	headers: Record< string, string >;
}

/** A guest on the lab page. Both kinds of call are timed inside the page, in the same way. */
export interface Shopper {
	page: Page;
	tool: ( name: string, args?: object ) => Promise< Timed< Result > >;
	storeApi: ( route: string, body?: object ) => Promise< Timed< unknown > >;
}

export async function openShopper( browser: Browser, url: string ): Promise< Shopper > {
	const page = await browser.newPage();
	await page.goto( `${ url }/?${ LAB_ARG }=${ MAIN_LAB_PAGE }`, { waitUntil: 'networkidle' } );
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
