import { pause } from '../core/pause';
import { numbersIn } from './page-reading';
import type { ShopFacts } from './plan';

const TOTAL =
	'.wc-block-components-totals-footer-item .wc-block-components-totals-item__value, .order-total .amount';
const BUSY =
	'.blockUI, .wc-block-components-skeleton__element, .wp-block-woocommerce-checkout.is-loading';
/** A checkout draws a first total, then asks the server for the one with its payment method. */
const STEADY_MS = 2500;
const LONGEST_WAIT_MS = 30_000;

/** The total of a checkout page that is running, once it has stopped changing. */
export async function readCheckoutTotal(
	page: Document,
	shop: ShopFacts
): Promise< number | undefined > {
	const deadline = Date.now() + LONGEST_WAIT_MS;
	let [ text, since ] = [ '', Date.now() ];
	while ( Date.now() < deadline && Date.now() - since < STEADY_MS ) {
		await pause( 100 );
		const now = page.querySelector( TOTAL )?.textContent ?? '';
		if ( now !== text || page.readyState !== 'complete' || page.querySelector( BUSY ) ) {
			[ text, since ] = [ now, Date.now() ];
		}
	}
	return numbersIn( text, shop )[ 0 ];
}
