<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Database;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;

/**
 * Fills listings from the database, a batch in one query and a part at a time, so that a search
 * reads only what its conditions need.
 */
final class ListingReader {
	private const LOOKUP_COLUMNS = 'l.sku, l.min_price, l.stock_status, l.tax_class, l.onsale, l.global_unique_id';

	private AttributeReader $attributes;
	private bool $has_ratings;

	public function __construct() {
		$this->attributes  = new AttributeReader();
		$this->has_ratings = wc_review_ratings_enabled();
	}

	/** With its variations as they are stored, overlapping or not. */
	public static function whole( int $id ): Listing {
		$reader   = new self();
		$listings = $reader->listings( array( $id ) );
		$reader->add_attributes( $listings );
		self::add_stored_offers( $listings );
		return $listings[ $id ];
	}

	/**
	 * @param array<int|string> $ids
	 * @return array<int, Listing> By id, each with its terms, and itself as its only offer.
	 */
	public function listings( array $ids ): array {
		$wpdb     = Database::wpdb();
		$in       = Database::ids( $ids );
		$listings = array();
		foreach ( Database::rows(
			'SELECT p.ID, ' . self::LOOKUP_COLUMNS
				. ", p.post_title, p.post_date_gmt, l.total_sales, l.tax_status, l.average_rating, l.rating_count
				FROM $wpdb->posts p LEFT JOIN {$wpdb->prefix}wc_product_meta_lookup l ON l.product_id = p.ID
				WHERE p.ID IN $in"
		) as $row ) {
			$listing               = new Listing();
			$listing->id           = (int) $row[0];
			$listing->sku          = (string) $row[1];
			$listing->stored_name  = (string) $row[7];
			$listing->date         = (string) $row[8];
			$listing->sales        = (int) $row[9];
			$listing->taxable      = in_array( (string) $row[10], array( 'taxable', '' ), true );
			$listing->rating       = $this->has_ratings ? (float) $row[11] : 0.0;
			$listing->rating_count = $this->has_ratings ? (int) $row[12] : 0;
			$listing->offers       = array( self::offer( $row ) );
			$listing->codes        = $listing->offers[0]->codes;

			$listings[ $listing->id ] = $listing;
		}
		foreach ( PageText::titles( array_column( $listings, 'stored_name', 'id' ) ) as $id => $name ) {
			$listings[ $id ]->name = $name;
		}

		foreach ( Database::rows(
			"SELECT r.object_id, tt.taxonomy, t.slug, t.name FROM $wpdb->term_relationships r JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = r.term_taxonomy_id JOIN $wpdb->terms t ON t.term_id = tt.term_id WHERE r.object_id IN $in ORDER BY t.term_id"
		) as list( $id, $taxonomy, $slug, $name ) ) {
			$listing = $listings[ (int) $id ] ?? new Listing();
			if ( 'product_type' === $taxonomy ) {
				$listing->type     = (string) $slug;
				$listing->variable = 'simple' !== $slug
					&& is_a(
						\WC_Product_Factory::get_product_classname( (int) $id, (string) $slug ),
						\WC_Product_Variable::class,
						true
					);
			}
			$listing->terms[ (string) $taxonomy ][ (string) $slug ] = (string) $name;
		}
		return $listings;
	}

	/** @param array<int, Listing> $listings */
	public function add_attributes( array $listings ): void {
		foreach ( self::meta( array_keys( $listings ), "= '_product_attributes'" ) as list( $id, , $stored ) ) {
			$listings[ (int) $id ]->attributes = $this->attributes->read( $listings[ (int) $id ], (string) $stored );
		}
	}

	/**
	 * Puts variations and group members in the place of their parent. Needs the attributes.
	 * An "any" variation may become several offers, so that no two fit the same choices.
	 *
	 * @param array<int, Listing> $listings
	 */
	public function add_offers( array $listings ): void {
		self::add_stored_offers( $listings );
		foreach ( $listings as $listing ) {
			if ( $listing->variable ) {
				$listing->offers = Overlaps::resolved( $listing );
			}
		}
	}

	/** @param array<int, Listing> $listings */
	private static function add_stored_offers( array $listings ): void {
		foreach ( $listings as $listing ) {
			if ( 'grouped' === $listing->type ) {
				$listing->offers = self::members( $listing->id );
			} elseif ( ! $listing->variable && ! in_array( $listing->type, array( 'simple', 'external' ), true ) ) {
				// Another plugin's product type may work its price out in its own way.
				$listing->offers[0]->stored_price = null;
			}
		}
		self::add_variations( array_filter( $listings, static fn ( Listing $listing ): bool => $listing->variable ) );
	}

	/** @param array<int, Listing> $parents */
	private static function add_variations( array $parents ): void {
		if ( ! $parents ) {
			return;
		}
		$wpdb       = Database::wpdb();
		$variations = array();
		$parent_of  = array();
		$sql        = 'SELECT p.ID, ' . self::LOOKUP_COLUMNS . ", p.post_parent FROM $wpdb->posts p
			LEFT JOIN {$wpdb->prefix}wc_product_meta_lookup l ON l.product_id = p.ID
			WHERE p.post_parent IN " . Database::ids( array_keys( $parents ) ) . '
			AND ' . Database::without_index() . "p.post_type = 'product_variation'
			AND p.post_status = 'publish' ORDER BY p.menu_order, p.ID";
		foreach ( Database::rows( $sql ) as $row ) {
			$offer  = self::offer( $row );
			$parent = $parents[ (int) $row[7] ];
			if ( 'parent' === $offer->tax_class ) {
				$offer->tax_class = $parent->offers[0]->tax_class;
			}
			$variations[ $offer->id ] = $offer;
			$parent_of[ $offer->id ]  = $parent;
		}

		foreach ( self::meta( array_keys( $variations ), "LIKE 'attribute%'" ) as list( $id, $meta_key, $value ) ) {
			$key       = (string) substr( (string) $meta_key, strlen( 'attribute_' ) );
			$attribute = $parent_of[ (int) $id ]->attributes[ $key ] ?? null;
			if (
				! $attribute
				|| ! $attribute->varies
				|| '' === (string) $value
				|| ! isset( $variations[ (int) $id ] )
			) {
				continue;
			}
			if ( isset( $attribute->values[ (string) $value ] ) ) {
				$variations[ (int) $id ]->options[ $key ] = (string) $value;
			} else {
				// The parent no longer has this value, so its page does not offer the variation.
				unset( $variations[ (int) $id ] );
			}
		}

		foreach ( $parents as $parent ) {
			$parent->offers = array();
		}
		foreach ( $variations as $id => $offer ) {
			$parent_of[ $id ]->offers[] = $offer;
		}
	}

	/** @return Offer[] */
	private static function members( int $group_id ): array {
		$offers = array();
		foreach ( wp_parse_id_list( (array) get_post_meta( $group_id, '_children', true ) ) as $id ) {
			$member = $id ? wc_get_product( $id ) : null;
			if ( $member && Access::has_public_page( $member ) ) {
				$offers[] = new Offer( $id );
			}
		}
		return $offers;
	}

	/** @param array<int, ?string> $row An id, then the lookup columns. */
	private static function offer( array $row ): Offer {
		$offer        = new Offer( (int) $row[0] );
		$offer->codes = array( (string) $row[1], (string) $row[6] );
		// The lookup table has 0 both for "free" and for "no price".
		$offer->stored_price = (float) $row[2] > 0 ? (float) $row[2] : null;
		$offer->in_stock     = 'outofstock' !== $row[3];
		$offer->tax_class    = (string) $row[4];
		$offer->on_sale      = (bool) $row[5];
		return $offer;
	}

	/**
	 * @param int[] $ids
	 * @return array<int, array<int, ?string>>
	 */
	private static function meta( array $ids, string $key_test ): array {
		$meta = Database::wpdb()->postmeta;
		return Database::rows_for(
			"SELECT post_id, meta_key, meta_value FROM $meta WHERE meta_key $key_test AND post_id IN",
			$ids
		);
	}
}
