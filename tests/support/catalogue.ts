import type { Order, Product, ProductVariation } from '@woocommerce/data';
import type { TestSite } from './test-site';

const REST = `
	$rest = function ( $method, $route, $body = [] ) {
		$request = new WP_REST_Request( $method, "/wc/v3/$route" );
		$request->set_body_params( $body );
		$response = rest_do_request( $request );
		if ( $response->is_error() ) throw new Exception( json_encode( $response->get_data() ) );
		return $response->get_data();
	};`;

/** Writes through WooCommerce's own REST API, as a shop's importer would. */
export const wc = (
	site: TestSite,
	method: string,
	route: string,
	body: Partial< Product | ProductVariation | Order > = {}
) => site.php( `${ REST } return $rest( ...$args );`, [ method, route, body ] );

export interface ProductSpec extends Partial< Omit< Product, 'price' | 'variations' > > {
	name: string;
	price?: number | string;
	/** Category names. "A > B" puts B under A. */
	in?: string[];
	/** Values by attribute name. A name such as "顏色:color" is a global attribute with that slug. */
	options?: Record< string, string[] >;
	/** Each has the values in the order of `options` ("" is any), the price, and other /wc/v3 fields. */
	variations?: [ string[], number | string, Partial< ProductVariation >? ][];
	[ field: string ]: unknown;
}

/** Creates products, and returns each one's id and variation ids. */
export const addProducts = (
	site: TestSite,
	...specs: ProductSpec[]
): Promise< { id: number; variations: number[] }[] > =>
	site.php(
		`${ REST }
		return array_map( function ( $spec ) use ( $rest ) {
			$product = array_diff_key( $spec, array_flip( [ 'price', 'in', 'options', 'variations' ] ) );
			if ( isset( $spec['price'] ) ) $product['regular_price'] = (string) $spec['price'];
			if ( isset( $spec['variations'] ) ) $product['type'] = 'variable';
			foreach ( $spec['in'] ?? [] as $path ) {
				$id = 0;
				foreach ( explode( ' > ', $path ) as $name ) {
					$id = ( term_exists( $name, 'product_cat', $id ) ?: wp_insert_term( $name, 'product_cat', [ 'parent' => $id ] ) )['term_id'];
				}
				$product['categories'][] = [ 'id' => (int) $id ];
			}
			$keys = [];
			foreach ( $spec['options'] ?? [] as $name => $values ) {
				[ $label, $slug ] = explode( ':', "$name:" );
				$key = [ 'name' => $label ];
				if ( $slug ) {
					$key = [ 'id' => wc_attribute_taxonomy_id_by_name( $slug ) ?: wc_create_attribute( [ 'name' => $label, 'slug' => $slug ] ) ];
					taxonomy_exists( "pa_$slug" ) || register_taxonomy( "pa_$slug", 'product' );
				}
				// WooCommerce 9.9 finds a variation's attribute with a Chinese slug by its name, but not by its id.
				$keys[] = sanitize_title( $slug ) === $slug ? $key : [ 'name' => "pa_$slug" ];
				$product['attributes'][] = $key + [ 'options' => $values, 'visible' => true, 'variation' => isset( $spec['variations'] ) ];
			}
			$id = $rest( 'POST', 'products', $product )['id'];
			$made = [];
			foreach ( $spec['variations'] ?? [] as $row ) {
				$attributes = array_map( fn ( $key, $value ) => $key + [ 'option' => $value ], $keys, $row[0] );
				$attributes = array_values( array_filter( $attributes, fn ( $attribute ) => '' !== $attribute['option'] ) );
				$made[] = $rest( 'POST', "products/$id/variations", [ 'regular_price' => (string) $row[1], 'attributes' => $attributes ] + ( $row[2] ?? [] ) )['id'];
			}
			if ( $made ) WC_Product_Variable::sync( $id );
			return [ 'id' => $id, 'variations' => $made ];
		}, $args );`,
		specs
	);

/** A product's id, from the database and not from the tools under test. */
export const idOf = ( site: TestSite, name: string ): Promise< number > =>
	site.php( "return get_posts( [ 'post_type' => 'product', 'title' => $args ] )[0]->ID;", name );

export const changeProduct = ( site: TestSite, id: number, fields: object ) =>
	wc( site, 'PUT', `products/${ id }`, fields );

export const addPosts = ( site: TestSite, ...posts: object[] ): Promise< number[] > =>
	site.php(
		"return array_map( fn ( $post ) => wp_insert_post( wp_slash( $post + [ 'post_status' => 'publish' ] ) ), $args );",
		posts
	);

/** Imports the sample catalogue that ships with WooCommerce, without its pictures. */
export const importSampleCatalogue = ( site: TestSite ) =>
	site.php( `
		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		require_once WC_ABSPATH . 'includes/admin/importers/class-wc-product-csv-importer-controller.php';
		$file = WC_ABSPATH . 'sample-data/sample_products.csv';
		$headers = ( new WC_Product_CSV_Importer( $file, [ 'lines' => 1 ] ) )->get_raw_keys();
		$columns = ( fn () => $this->auto_map_columns( $headers ) )->call( new WC_Product_CSV_Importer_Controller() );
		add_filter( 'woocommerce_product_import_process_item_data', fn ( $data ) => array_diff_key( $data, array_flip( [ 'raw_image_id', 'raw_gallery_image_ids', 'downloads' ] ) ) );
		$result = ( new WC_Product_CSV_Importer( $file, [ 'parse' => true, 'prevent_timeouts' => false, 'mapping' => [ 'from' => $headers, 'to' => $columns ] ] ) )->import();
		if ( $result['failed'] ) throw new Exception( $result['failed'][0]->get_error_message() );
		return count( $result['imported'] );` );

export const ordersAndMails = ( site: TestSite ) =>
	site.php( `return [
		'orders' => count( wc_get_orders( [ 'return' => 'ids', 'status' => [ ...array_keys( wc_get_order_statuses() ), 'wc-checkout-draft' ] ] ) ),
		'mails'  => (int) get_option( 'local_site_blocked_mails' ),
	];` );
