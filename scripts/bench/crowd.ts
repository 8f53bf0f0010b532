import { AsyncLocalStorage } from 'node:async_hooks';
import { createToolbox } from '../../src-ts/core/toolbox';
import { sitePorts } from '../../src-ts/entries/shared/site-ports';
import { SHOP_TOOLS } from '../../src-ts/tools';
import { count, type Figure } from './measure';

const SHOPPERS = 20;
const SLICES = 6;
const SLICE_MS = 5_000;

interface Visitor {
	cookies: Map< string, string >;
	/** Searches, adds one and reads the cart. Resolves to the number of items reported. */
	shop: () => Promise< number >;
	adds: number;
	misreported: boolean;
}

const current = new AsyncLocalStorage< Visitor >();

/** Twenty browsers would measure the browsers. The tools' own code runs here, with a cookie jar each. */
function actAsBrowser( url: string ): void {
	const plainFetch = fetch;
	const withCookies: typeof fetch = async ( address, request ) => {
		const cookies = current.getStore()?.cookies;
		if ( ! cookies ) {
			return plainFetch( address, request );
		}
		const response = await plainFetch( address, {
			...request,
			headers: {
				...request?.headers,
				Cookie: [ ...cookies.values() ].join( '; ' ),
			},
		} );
		for ( const [ pair = '' ] of response.headers
			.getSetCookie()
			.map( ( cookie ) => cookie.split( ';' ) ) ) {
			cookies.set( pair.slice( 0, pair.indexOf( '=' ) ), pair );
		}
		return response;
	};
	Object.assign( globalThis, {
		fetch: withCookies,
		location: new URL( url ),
	} );
	// Newer Nodes have Web Locks, through which all twenty would share one queue.
	Object.defineProperty( globalThis, 'navigator', { value: {} } );
}

function shopByTools( productId: number ): Visitor[ 'shop' ] {
	const toolbox = createToolbox(
		sitePorts( {
			version: '',
			restRoot: '/wp-json/',
			surface: 'storefront',
			pages: { home: '/', shop: '/shop/' },
			posts: true,
			shop: 'open',
		} )
	);
	toolbox.offer( SHOP_TOOLS );
	return async () => {
		await toolbox.callByHand( 'search_products', { keyword: '鍵盤' } );
		await toolbox.callByHand( 'add_to_cart', { productId } );
		return Object( ( await toolbox.callByHand( 'get_cart' ) ).cart ).itemCount;
	};
}

const itemsIn = async ( cart: Response ): Promise< number > => ( await cart.json() ).items_count;

function shopDirectly( api: string, id: number ): Visitor[ 'shop' ] {
	let nonce: string | undefined;
	return async () => {
		nonce ??= ( await fetch( `${ api }/cart` ) ).headers.get( 'Nonce' ) ?? '';
		await (
			await fetch( `${ api }/products?search=鍵盤&orderby=price&order=asc&per_page=5` )
		).json();
		const request = {
			method: 'POST',
			headers: { 'Content-Type': 'application/json', Nonce: nonce },
			body: JSON.stringify( { id, quantity: 1 } ),
		};
		await ( await fetch( `${ api }/cart/add-item`, request ) ).json();
		return itemsIn( await fetch( `${ api }/cart` ) );
	};
}

/** Lets everyone shop for one slice of time, and returns the seconds until the last had finished. */
async function rush( visitors: Visitor[] ): Promise< number > {
	const start = performance.now();
	await Promise.all(
		visitors.map( ( visitor ) =>
			current.run( visitor, async () => {
				while ( performance.now() - start < SLICE_MS ) {
					const reported = await visitor.shop();
					visitor.adds++;
					visitor.misreported ||= reported !== visitor.adds;
				}
			} )
		)
	);
	return ( performance.now() - start ) / 1000;
}

export async function* crowd( url: string, productId: number ): AsyncGenerator< Figure > {
	actAsBrowser( url );
	const api = `${ url }/wp-json/wc/store/v1`;
	const gather = (
		shop: () => Visitor[ 'shop' ]
	): { visitors: Visitor[]; seconds: number } => ( {
		visitors: Array.from( { length: SHOPPERS }, () => ( {
			cookies: new Map(),
			shop: shop(),
			adds: 0,
			misreported: false,
		} ) ),
		seconds: 0,
	} );
	const byTools = gather( () => shopByTools( productId ) );
	const sides = [ byTools, gather( () => shopDirectly( api, productId ) ) ];
	for ( let slice = 0; slice < SLICES; slice++ ) {
		// Whoever goes first meets colder caches, so the sides take turns at it.
		for ( const side of slice % 2 ? sides : [ ...sides ].reverse() ) {
			side.seconds += await rush( side.visitors );
		}
	}

	const [ ours = NaN, baseline = NaN ] = sides.map(
		( { visitors, seconds } ) =>
			( 3 * visitors.reduce( ( total, { adds } ) => total + adds, 0 ) ) / seconds
	);
	yield {
		measure: `${ SHOPPERS } shoppers for ${ ( SLICES * SLICE_MS ) / 1000 } s: calls a second`,
		ours: ours.toFixed( 1 ),
		baseline: baseline.toFixed( 1 ),
		result: `${ ( ours / baseline ).toFixed( 3 ) }x`,
		target: '≥ 0.9x',
		met: ours / baseline >= 0.9,
	};
	let wrong = 0;
	for ( const visitor of byTools.visitors ) {
		const held = await itemsIn( await current.run( visitor, () => fetch( `${ api }/cart` ) ) );
		wrong += Number( visitor.misreported || held !== visitor.adds );
	}
	yield count( 'Of their carts, wrong or misreported', wrong, 0 );
}
