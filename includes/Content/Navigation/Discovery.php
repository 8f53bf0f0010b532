<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Navigation;

use WebMCPLab\Content\Contact\Finder;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\Listed;

/**
 * Finds a site's destinations: its standard pages, then the links of its menus.
 *
 * @phpstan-type Destination array{id: string, label: string, url: string, parent?: string, target?: string}
 */
final class Discovery {
	/** A huge menu gives only its upper levels. */
	private const MOST = 100;

	public const SHOP_PAGES = array(
		'shop'     => 'shop',
		'cart'     => 'cart',
		'checkout' => 'checkout',
		'account'  => 'myaccount',
	);

	/** @return Destination[] */
	public static function destinations(): array {
		$standard = self::standard();
		$places   = array();

		/**
		 * Filters the links that destinations are made from. For this plugin's own use.
		 *
		 * @param Link[] $found
		 */
		$found = apply_filters( 'webmcp_lab_menu_links', array_merge( ClassicMenus::links(), BlockMenus::links() ) );
		foreach ( array_merge( $standard, self::in_page_language( $found ) ) as $link ) {
			$place  = self::without_end_slash( $link->url );
			$parent = self::without_end_slash( $link->parent_url );
			$first  = $places[ $place ] ?? null;
			if ( ! $first && '' !== $link->id ) {
				$places[ $place ] = $link;
			} elseif ( $first && '' === $first->parent_url && $parent !== $place ) {
				$first->parent_url = $link->parent_url;
			}
		}
		$menu = array_filter( $places, static fn ( Link $link ): bool => ! in_array( $link, $standard, true ) );
		self::separate_ids( $menu, array_column( $standard, 'id' ) );

		$menu = self::uppermost( array_values( $menu ), self::MOST - count( $standard ) );

		// A shop whose front page is its shop page keeps both ids.
		$destinations = array();
		foreach ( array_merge( $standard, $menu ) as $link ) {
			$parent         = self::without_end_slash( $link->parent_url );
			$above          = '' === $link->parent_url ? null : $places[ $parent ] ?? null;
			$destinations[] = array(
				'id'    => $link->id,
				'label' => '' === $link->label ? $link->id : $link->label,
				'url'   => $link->url,
			) + (
				$above ? array( 'parent' => $above->id ) : array()
			) + array_filter( array( 'target' => $link->target ) );
		}
		return $destinations;
	}

	/** @return Link[] */
	private static function standard(): array {
		$pages = Access::has_woocommerce() ? array_map( 'wc_get_page_id', self::SHOP_PAGES ) : array();
		$links = array( new Link( 'home', __( 'Home', 'webmcp-lab' ), Language::home_url() ) );
		foreach ( $pages + array( 'contact' => Finder::contact_page() ) as $id => $page ) {
			$link = Link::to_post( $page );
			if ( $link ) {
				$link->id     = $id;
				$link->target = '';
				$links[]      = $link;
			}
		}
		return $links;
	}

	/**
	 * @param Link[] $links
	 * @return Link[]
	 */
	private static function in_page_language( array $links ): array {
		$posts = array_filter( array_column( $links, 'post_id' ) );
		$types = array_unique( array_filter( array_map( 'get_post_type', $posts ) ) );
		$kept  = array_merge( array( 0 ), Listed::keep( $posts, $types ) );
		return array_filter( $links, static fn ( Link $link ): bool => in_array( $link->post_id, $kept, true ) );
	}

	private static function without_end_slash( string $url ): string {
		return (string) preg_replace( '#/(?=$|[?\#])#', '', $url );
	}

	/**
	 * Of links that would share an id, the first by address keeps it, so that menu order decides nothing.
	 *
	 * @param array<string, Link> $links By address.
	 * @param string[]            $taken
	 */
	private static function separate_ids( array $links, array $taken ): void {
		ksort( $links, SORT_STRING );
		$taken = array_flip( $taken );
		foreach ( $links as $link ) {
			if ( isset( $taken[ $link->id ] ) ) {
				$link->id .= '-' . substr( md5( $link->url ), 0, 6 );
			}
			$taken[ $link->id ] = true;
		}
	}

	/**
	 * @param Link[] $links
	 * @return Link[] In the order given.
	 */
	private static function uppermost( array $links, int $count ): array {
		$order  = array_keys( $links );
		$depths = array_column( $links, 'depth' );
		array_multisort( $depths, $order );
		return array_values( array_intersect_key( $links, array_flip( array_slice( $order, 0, $count ) ) ) );
	}
}
