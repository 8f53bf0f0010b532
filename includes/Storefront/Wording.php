<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

/** What the storefront says to shoppers. It is translated here, so that the bundle needs no library for it. */
final class Wording {
	/** @return array<string, string> The keys are those of src-ts/core/storefront.ts. */
	public static function for_shoppers(): array {
		return array(
			'region'         => __( 'Your assistant', 'webmcp-lab' ),
			/* translators: 1: a product, 2: a quantity. */
			'added'          => __( 'Your assistant added %1$s × %2$s.', 'webmcp-lab' ),
			/* translators: 1: a product, 2: a quantity. */
			'removed'        => __( 'Your assistant removed %1$s × %2$s.', 'webmcp-lab' ),
			/* translators: %1$s: a coupon code. */
			'couponApplied'  => __( 'Your assistant applied the coupon %1$s.', 'webmcp-lab' ),
			/* translators: %1$s: a coupon code. */
			'couponRemoved'  => __( 'Your assistant removed the coupon %1$s.', 'webmcp-lab' ),
			'drafted'        => __( 'Your assistant filled in this form. Nothing has been sent.', 'webmcp-lab' ),
			'unplaced'       => __( 'No field was found for:', 'webmcp-lab' ),
			'notEntered'     => __( 'Please enter this in the form yourself:', 'webmcp-lab' ),
			'undo'           => __( 'Undo', 'webmcp-lab' ),
			'undone'         => __( 'Undone.', 'webmcp-lab' ),
			'undonePartly'   => __( 'Undone, but an earlier coupon could not be applied again.', 'webmcp-lab' ),
			'undoFailed'     => __( 'That could not be undone. Please check your cart.', 'webmcp-lab' ),
			'undoTooLate'    => __( 'This can no longer be undone.', 'webmcp-lab' ),
			'dismiss'        => __( 'Dismiss', 'webmcp-lab' ),
			'preview'        => __( 'Checkout preview', 'webmcp-lab' ),
			'subtotal'       => __( 'Subtotal', 'webmcp-lab' ),
			'discount'       => __( 'Discount', 'webmcp-lab' ),
			'fees'           => __( 'Fees', 'webmcp-lab' ),
			'shipping'       => __( 'Shipping (estimate)', 'webmcp-lab' ),
			'noShipping'     => __( 'Not calculated yet', 'webmcp-lab' ),
			'tax'            => __( 'Tax', 'webmcp-lab' ),
			'taxIncluded'    => __( 'Tax (included)', 'webmcp-lab' ),
			'total'          => __( 'Total', 'webmcp-lab' ),
			'noOrder'        => __( 'No order has been created, and nothing has been paid.', 'webmcp-lab' ),
			'checkout'       => __( 'Go to checkout', 'webmcp-lab' ),
			/* translators: %1$s: a shipping method. */
			'shippingChosen' => __( 'Your assistant chose the shipping method %1$s.', 'webmcp-lab' ),
			/* translators: 1, 2: shipping methods. */
			'shippingMoved'  => __( 'With that, the shop changed shipping from %1$s to %2$s.', 'webmcp-lab' ),
			/* translators: %1$s: a number. */
			'tooLong'        => __( 'Too long for its field, which takes %1$s characters:', 'webmcp-lab' ),
			'earlierText'    => __( 'Before the draft, you had written:', 'webmcp-lab' ),
			/* translators: %1$s: a payment method. */
			'payment'        => __( 'Payment method: %1$s', 'webmcp-lab' ),
			'totalMayChange' => __( 'The total may still change at checkout.', 'webmcp-lab' ),
			'otherCurrency'  => __(
				'The checkout charges in another currency than the shop’s pages show.',
				'webmcp-lab'
			),
			/* translators: %1$s: the name of an action. */
			'ask'            => __( 'Your assistant asks to run “%1$s”.', 'webmcp-lab' ),
			'allow'          => __( 'Allow', 'webmcp-lab' ),
			'deny'           => __( 'Don’t allow', 'webmcp-lab' ),
		);
	}
}
