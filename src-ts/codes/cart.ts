export const CODES = {
	choice_needed: 'The shopper has yet to choose what `choices` lists, or to fill in `fields`.',
	invalid_option: 'The product has no such option or value.',
	no_such_variation: 'The shop does not offer this combination of options.',
	grouped_product: 'The product is a group. Each of its `children` is added by its own id.',
	external_product: 'The product is sold on another site, at `externalUrl`.',
	not_purchasable: 'The shop does not sell this product to this shopper.',
	out_of_stock:
		'The product is sold out. As a notice: a line of the cart is, which blocks the preview.',
	quantity_not_allowed:
		'The line cannot hold that many; `allowed` has `min`, `max`, `step` and `inCart`.',
	not_added: 'A plugin kept the product out of the cart; `error` has its words, if it gave any.',
	page_unread: "The product's page could not be read just before the add, so nothing was added.",
	line_not_found: 'The cart has no line with that key.',
	line_fixed:
		'The shop does not let this line be changed or removed, as with a part of a bundle.',
	not_saved: 'The database refused the change, so it was not made.',
	not_restored: 'The change can no longer be undone.',
	request_id_reused: '`requestId` was used before with other arguments.',
	cart_busy: 'Another request is still changing this cart. Nothing was done.',
	no_session: "The shop could not keep the shopper's session, as when cookies are blocked.",
	unsupported_woocommerce:
		'This version of WooCommerce lacks something that the cart tools need.',
	quantity_changed:
		"Notice: the shop or the shopper changed a line's quantity since this tab's last cart result.",
	line_added: 'Notice: the shop put a line in the cart with this change, such as a gift.',
	quantity_adjusted: 'Notice: the shop stored another quantity than was asked for.',
	line_removed: 'Notice: a line has left the cart other than by this call.',
	parts_removed: 'Notice: the parts of a bundle left the cart with it.',
	price_changed:
		"Notice: a line's price has changed since this tab's last cart result, or is above what was quoted.",
	coupon_removed: 'Notice: a coupon no longer applies.',
	shop_message: "Notice: a message of the cart page, in the shop's own words.",
	repeated_add:
		'Notice: the same add was made within 30 seconds. It was added again; the notice says how to undo that.',
};
