import type { Page, Route } from '@playwright/test';

export const WRITES = /webmcp=write/;

/** Hands the next write to this fault, and lets later ones through. */
export const onNextWrite = ( page: Page, fault: ( route: Route ) => unknown ) =>
	page.route( WRITES, fault, { times: 1 } );

/** Ways for a write to go wrong between the browser and the shop. */
export const FAULTS = {
	'a lost request': ( route: Route ) => route.abort(),

	async 'a lost reply'( route: Route ) {
		await route.fetch();
		await route.abort();
	},

	async 'an error page in place of the reply'( route: Route ) {
		await route.fetch();
		await route.fulfill( {
			status: 502,
			contentType: 'text/html',
			body: '<h1>Bad gateway</h1>',
		} );
	},

	async 'a request delivered twice at once'( route: Route ) {
		const [ response ] = await Promise.all( [ route.fetch(), route.fetch() ] );
		await route.fulfill( { response } );
	},

	'an expired nonce': ( route: Route ) =>
		route.continue( {
			headers: { ...route.request().headers(), nonce: 'expired' },
		} ),
};

/** Ways for a write to go wrong inside the shop, each as another plugin's code. */
export const SERVER_FAULTS = {
	'an ignored quantity':
		"add_action( 'woocommerce_after_cart_item_quantity_update', fn ( $key, $new, $old, $cart ) => $cart->cart_contents[ $key ]['quantity'] = $old, 1, 4 );",
	'a refused session write':
		"add_filter( 'query', fn ( $sql ) => isset( $_GET['webmcp'] ) && 'write' === $_GET['webmcp'] && preg_match( '/^\\s*INSERT INTO \\S*woocommerce_sessions/', $sql ) ? '' : $sql, 99 );",
	'a crash after the change':
		"add_action( 'woocommerce_add_to_cart', fn () => no_such_function(), 999 );",
	'a swapped product':
		"add_filter( 'woocommerce_store_api_add_to_cart_data', fn ( $data ) => [ 'id' => 102 ] + $data );",
	'a cart emptied first':
		"add_filter( 'woocommerce_add_cart_item_data', function ( $data ) { WC()->cart->empty_cart(); return $data; } );",
	'a long delay after the change':
		"add_action( 'woocommerce_add_to_cart', fn () => 1 === did_action( 'woocommerce_add_to_cart' ) && sleep( 12 ), 999 );",
	'a lost lock':
		"add_action( 'webmcp_lab_before_cart_write', fn () => $GLOBALS['wpdb']->query( \"DELETE FROM wp_options WHERE option_name LIKE 'webmcp_lab_lock%'\" ) );",
};
