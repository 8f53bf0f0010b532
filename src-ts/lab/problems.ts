import { __, sprintf } from '@wordpress/i18n';
import type { Notice } from '../core/cart';
import { isFailure, ToolFailure, type Failure, type Result } from '../core/results';
import { messageOf } from '../evals/errors';

// A result's own messages are in English and tell an agent what to call. These are for people.

const byCode = (): Record< string, string > => ( {
	empty_cart: __( 'The cart is empty. Add a product first.', 'webmcp-lab' ),
	out_of_stock: __( 'This is sold out.', 'webmcp-lab' ),
	insufficient_stock: __( 'The shop does not have that many in stock.', 'webmcp-lab' ),
	use_product_page: __( 'This can be bought only on the product’s own page.', 'webmcp-lab' ),
	cart_has_errors: __( 'Something in the cart must be corrected before checkout.', 'webmcp-lab' ),
	line_removed: __( 'An item was taken out of the cart elsewhere.', 'webmcp-lab' ),
	quantity_changed: __( 'A quantity was changed elsewhere.', 'webmcp-lab' ),
	price_changed: __( 'A price has changed.', 'webmcp-lab' ),
	coupon_removed: __( 'A coupon no longer applies.', 'webmcp-lab' ),
	shipping_not_calculated: __(
		'Shipping is worked out from the address at checkout.',
		'webmcp-lab'
	),
	shipping_unavailable: __( 'The shop has no shipping rate for this location.', 'webmcp-lab' ),
	no_payment_method: __( 'The shop offers no payment method for this cart.', 'webmcp-lab' ),
	total_may_change: __( 'The total may change at checkout.', 'webmcp-lab' ),
	charged_in_other_currency: __( 'Checkout charges in another currency.', 'webmcp-lab' ),
} );

const byStatus = (): Record< Failure[ 'status' ], string > => ( {
	needs_input: __( 'Something is missing. Fill in every field.', 'webmcp-lab' ),
	invalid_input: __( 'The shop does not take that value.', 'webmcp-lab' ),
	not_found: __( 'That was not found.', 'webmcp-lab' ),
	refused: __( 'The shop refused that. The timeline has its reason.', 'webmcp-lab' ),
	unavailable: __( 'The site did not answer. Try again.', 'webmcp-lab' ),
	unknown_outcome: __(
		'The site did not confirm that. Check the cart before you try again.',
		'webmcp-lab'
	),
} );

const byField = (): Record< string, string > => {
	const price = __(
		'Enter each price as a number, with the lower one as the minimum.',
		'webmcp-lab'
	);
	return {
		minPrice: price,
		maxPrice: price,
		quantity: __( 'Enter a quantity that the shop sells, such as 1.', 'webmcp-lab' ),
	};
};

/** Why a call failed or found nothing, in the page's language. */
export function problemText( result: Result ): string {
	if ( ! isFailure( result ) ) {
		return __( 'Nothing matches. Try fewer conditions.', 'webmcp-lab' );
	}
	const { status, code, field, choices, missing } = result;
	const open = [ choices, missing ]
		.flat()
		.flatMap( ( choice ) => Object( choice ).name ?? choice ?? [] );
	if ( status === 'needs_input' && open.length ) {
		return sprintf(
			/* translators: %s: the names of a product's options, such as Size. */
			__( 'Please choose %s.', 'webmcp-lab' ),
			open.join( ', ' )
		);
	}
	return byCode()[ code ] ?? byField()[ String( field ) ] ?? byStatus()[ status ];
}

/** Any other notice is the shop's own, and so in its language. */
export const noticeText = ( { code, message }: Notice ): string => byCode()[ code ] ?? message;

export const errorText = ( error: unknown ): string =>
	error instanceof ToolFailure ? problemText( error.result ) : messageOf( error );
