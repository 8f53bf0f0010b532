import type { LineChange } from '../../core/cart';
import { pause } from '../../core/pause';
import type { Outcome, StoreCart } from '../cart/store-cart';
import { firePixelEvents, updateGoogleCart } from './plugins';

type Item = StoreCart[ 'items' ][ number ];

/** A listener takes two events for one product within 200 ms for the same add. */
const APART_MS = 250;

/** The lines that the write named, or the one that the shop put in their place. Gifts and a bundle's parts follow. */
function linesOf( { changes = [], added }: Outcome ): LineChange[] {
	const asked = changes.filter( ( { cause } ) => cause === 'asked' );
	return asked.length || ! added
		? asked
		: changes.filter( ( { from, to } ) => to > from ).slice( 0, 1 );
}

/** A fault in the shop's analytics is not the tool's. */
function safely( tell: () => void ): void {
	try {
		tell();
	} catch ( error ) {
		reportError( error );
	}
}

/** As WooCommerce's own blocks announce it. A line's totals would be taken for the product's price. */
function announce( action: string, item: Item, quantity: number ): void {
	Reflect.get( window, 'wp' )?.hooks?.doAction( `experimental__woocommerce_blocks-${ action }`, {
		product: { ...item, quantity, totals: undefined },
		quantity,
	} );
}

/** Tells the shop's analytics of each line that a write changed, once, in the tab that made it. */
export function createCartEvents(): ( store: StoreCart, isAgents: boolean ) => void {
	const told = new Set< string >();
	const toldAt = new Map< number, number >();
	// A line that a write has removed is not in that write's cart.
	const items = new Map< string, Item >();

	let last = Promise.resolve();

	async function tell( store: StoreCart, isAgents: boolean ): Promise< void > {
		store.items.forEach( ( item ) => items.set( item.key, item ) );
		safely( () => updateGoogleCart( store ) );
		const { outcome } = store.webmcp;
		if ( ! isAgents || ! outcome?.id || told.has( outcome.id ) ) {
			return;
		}
		told.add( outcome.id );
		for ( const { key, from, to } of linesOf( outcome ) ) {
			const item = items.get( key );
			if ( ! item ) {
				continue;
			}
			const wait = ( toldAt.get( item.id ) ?? -Infinity ) + APART_MS - performance.now();
			if ( wait > 0 ) {
				await pause( wait );
			}
			const quantity = Number( Math.abs( to - from ).toFixed( 6 ) );
			safely( () =>
				announce( to > from ? 'cart-add-item' : 'cart-remove-item', item, quantity )
			);
			safely( () => firePixelEvents( outcome, key ) );
			toldAt.set( item.id, performance.now() );
		}
	}

	return ( store, isAgents ) => void ( last = last.then( () => tell( store, isAgents ) ) );
}
