<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Evals;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Content\Navigation\Discovery;
use WebMCPLab\Content\Navigation\Registry;
use WebMCPLab\Owner\Demo\OwnContent;
use WebMCPLab\Visitor\Access;

/**
 * The content that tasks are made from. It comes from WordPress and WooCommerce and not from the
 * tools' own code, so that a fault in a tool cannot make its way into what a task expects.
 */
final class Sample {
	private const LONGEST_TITLE = 100;

	/** For a catalogue that is too large to look through. */
	private const INVENTED = array( 'quibblephone' => '囫圇罄' );

	/** Things that few shops sell, in English and Traditional Chinese. */
	private const UNLIKELY = array(
		'trombone'   => '長號',
		'periscope'  => '潛望鏡',
		'snowmobile' => '雪上摩托車',
	);

	/**
	 * @return array{
	 *     post: ?array{id: int, title: string},
	 *     page: ?array{id: string, label: string, url: string},
	 *     shop: ?array<string, mixed>
	 * }
	 */
	public static function read(): array {
		$site_open = ! Access::is_site_closed();
		$shop_open = 'open' === Access::shop_state();
		$page      = $site_open ? self::page() : null;
		// Tasks are run by guests, whose prices may differ from an owner's.
		wp_set_current_user( 0 );
		return array(
			'post' => $site_open ? self::post( 'post' ) ?? self::post( 'page' ) : null,
			'page' => $page,
			'shop' => $shop_open ? array(
				'currency'      => get_woocommerce_currency(),
				'shelves'       => Shelves::read(),
				'soldOut'       => self::sold_out(),
				'absent'        => self::absent(),
				'shipping'      => Terms::shipping(),
				'paymentMethod' => Terms::payment_method(),
			) : null,
		);
	}

	/** @return ?array{id: int, title: string} */
	private static function post( string $type ): ?array {
		$posts = get_posts(
			array(
				'post_type'        => $type,
				'has_password'     => false,
				'numberposts'      => 20,
				// phpcs:ignore WordPressVIPMinimum.Performance.WPQueryParams -- It leaves out only a few pages.
				'exclude'          => Access::has_woocommerce()
					? array_map( 'wc_get_page_id', array_values( Discovery::SHOP_PAGES ) )
					: array(),
				'suppress_filters' => false,
			)
		);
		foreach ( $posts as $post ) {
			$title = Plain::line( $post->post_title );
			if ( self::can_be_asked_for( $title ) && '' !== Plain::text( $post->post_content ) ) {
				return array(
					'id'    => $post->ID,
					'title' => $title,
				);
			}
		}
		return null;
	}

	/** @return ?array{id: string, label: string, url: string} */
	private static function page(): ?array {
		// The lab is at the home address already, and checkout sends an empty cart elsewhere.
		$pages = array_filter(
			Registry::destinations(),
			static fn ( array $place ): bool => '/' === $place['url'][0]
				&& ! in_array( $place['id'], array( 'home', 'checkout' ), true )
		);
		$own   = array_filter(
			$pages,
			static fn ( array $place ): bool => ! isset( Discovery::SHOP_PAGES[ $place['id'] ] )
				&& 'contact' !== $place['id']
		);
		$page  = array_values( $own + $pages )[0] ?? null;
		return $page ? array(
			'id'    => $page['id'],
			'label' => $page['label'],
			'url'   => implode( '/', array_slice( explode( '/', home_url() ), 0, 3 ) ) . $page['url'],
		) : null;
	}

	/** @return ?array{id: int, name: string} */
	private static function sold_out(): ?array {
		foreach ( Shelves::simple_among( Shelves::cheapest_ids( "l.stock_status = 'outofstock'" ) ) as $product ) {
			$name = Plain::line( $product->get_name() );
			if ( self::can_be_asked_for( $name ) ) {
				return array(
					'id'   => $product->get_id(),
					'name' => $name,
				);
			}
		}
		return null;
	}

	/** @return ?array{en: string, zh_TW: string} */
	private static function absent(): ?array {
		foreach ( OwnContent::is_large() ? self::INVENTED : self::UNLIKELY as $english => $chinese ) {
			if (
				isset( self::INVENTED[ $english ] ) || (
					! self::is_mentioned( $english ) && ! self::is_mentioned( $chinese )
				)
			) {
				return array(
					'en'    => $english,
					'zh_TW' => $chinese,
				);
			}
		}
		return null;
	}

	private static function is_mentioned( string $word ): bool {
		$in_products = array(
			'post_type'   => 'product',
			's'           => $word,
			'numberposts' => 1,
		);
		$in_terms    = array(
			'taxonomy' => get_object_taxonomies( 'product' ),
			'search'   => $word,
			'number'   => 1,
		);
		return get_posts( $in_products ) || get_terms( $in_terms );
	}

	private static function can_be_asked_for( string $title ): bool {
		return mb_strlen( $title ) <= self::LONGEST_TITLE && preg_match( '/\p{L}/u', $title );
	}
}
