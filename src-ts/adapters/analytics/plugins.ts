import type { Outcome, StoreCart } from '../cart/store-cart';

/** By cart line, from includes/Compat/PixelYourSite.php. Each add has an event for each pixel. */
type PixelEvents = Record<
	string,
	Record< string, { name: string; e_id: string; eventID: string } >[]
>;

/** PixelYourSite listens to no event of WooCommerce's. These are the calls that it makes after a person's add. */
export function firePixelEvents( outcome: Outcome, key: string ): void {
	const pys = Reflect.get( window, 'pys' );
	const adds = ( outcome as { pixelEvents?: PixelEvents } ).pixelEvents?.[ key ] ?? [];
	for ( const [ pixel, event ] of adds.flatMap( ( add ) => Object.entries( add ) ) ) {
		// The id pairs the event with the one that the server may have sent.
		pys?.setEventUniqueId?.( event.e_id, event.eventID );
		pys?.getPixelBySlag?.( pixel )?.fireEvent( event.name, event );
	}
}

/** Google Analytics for WooCommerce compares the shopper's next change with this cart, and would count ours again. */
export function updateGoogleCart( store: StoreCart ): void {
	const data = Reflect.get( window, 'ga4w' )?.data;
	if ( data ) {
		data.cart = store;
	}
}
