import { addressOf } from '../adapters/rest';
import type { ShopFacts } from './plan';

export type Trial =
	{ unitPrice: number; currency: string; tolerance: number } | { refusal: string };

export interface TrialCart {
	/** Adds the item to an empty cart, and empties it again. */
	charge: ( item: { id: number; quantity: number; variation?: object[] } ) => Promise< Trial >;
	empty: () => Promise< unknown >;
}

/** A guest's cart through WooCommerce's own Store API, with none of this plugin in between. */
export function createTrialCart( send: typeof fetch, shop: ShopFacts ): TrialCart {
	let nonce = '';
	async function request( method: string, route: string, body?: object ): Promise< Response > {
		const response = await send( addressOf( shop.restRoot, route, { ...shop.restQuery } ), {
			// Some firewalls refuse DELETE.
			method: method === 'GET' ? method : 'POST',
			cache: 'no-store',
			headers: {
				'Content-Type': 'application/json',
				'X-HTTP-Method-Override': method,
				Nonce: nonce,
			},
			body: body && JSON.stringify( body ),
		} );
		nonce = response.headers.get( 'Nonce' ) ?? nonce;
		return response;
	}
	const getNonce = async (): Promise< unknown > => nonce || request( 'GET', 'wc/store/v1/cart' );

	// A broken connection may leave the last item behind.
	let mayHoldItems = false;
	async function empty(): Promise< void > {
		await getNonce();
		mayHoldItems = true;
		mayHoldItems = ! ( await request( 'DELETE', 'wc/store/v1/cart/items' ) ).ok;
	}

	return {
		empty,
		async charge( item ) {
			await ( mayHoldItems ? empty() : getNonce() );
			mayHoldItems = true;
			const response = await request( 'POST', 'wc/store/v1/cart/add-item', item );
			if ( response.status >= 500 || response.status === 429 ) {
				throw new Error( `HTTP ${ response.status }` );
			}
			const { totals, message } = await response.json();
			if ( ! totals ) {
				return {
					refusal:
						new DOMParser().parseFromString( String( message ), 'text/html' ).body
							.textContent ?? '',
				};
			}
			await empty();
			const unit = 10 ** totals.currency_minor_unit;
			const tax = Number( totals.total_items_tax );
			return {
				// The whole cart's, as a bundle's price may stand on its parts.
				unitPrice:
					( Number( totals.total_items ) + ( shop.showsTax ? tax : 0 ) ) /
					unit /
					item.quantity,
				currency: totals.currency_code,
				// The Store API rounds an amount and its tax apart.
				tolerance: ( tax || item.quantity !== 1 ? 1.01 : 0.01 ) / unit,
			};
		},
	};
}
