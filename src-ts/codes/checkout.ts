export const CODES = {
	use_product_page:
		'The product needs something that only its own page can take, such as an upload; `url` is that page.',
	empty_cart: 'A preview, an estimate or a choice of shipping needs something in the cart.',
	cart_has_errors: 'Something in the cart would stop the checkout; `error` has the reasons.',
	shipping_not_calculated: 'Notice: the total has no shipping, as the shop waits for an address.',
	shipping_unavailable:
		"Notice: the total has no shipping, as the shop has no rate for the shopper's location.",
	no_payment_method: 'Notice: the checkout offers no way to pay for this cart.',
	total_may_change:
		'Notice: the total depends on the payment method or the address, or could not be confirmed, or the page may show another at first.',
	charged_in_other_currency:
		"Notice: the checkout charges another currency than the shop's pages show.",
	pick_store:
		'Notice: the rate goes to a store or locker, which the shopper picks on the checkout page.',
	shipping_changed:
		'Notice: the shop or the shopper has changed the shipping rate, as when an add reaches free shipping.',
	rate_not_found:
		"The cart has no rate of that name for the shopper's address; `rates` lists those it has.",
	address_needed:
		'The shop offers delivery rates only once the shopper has given an address at `url`.',
	shipping_not_needed: 'Nothing in the cart is shipped, so no rate can be chosen.',
	login_needed:
		'Orders are given only to a logged-in shopper; `url` is where to log in. As a notice: the checkout takes no order from a guest.',
	orders_not_shared: 'The owner has not turned on `get_orders`.',
};
