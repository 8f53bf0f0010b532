<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Navigation;

use WebMCPLab\Content\Contact\Finder;
use WebMCPLab\Visitor\Access;

/**
 * Finds a site's destinations: its standard pages, then the links of its menus.
 *
 * @phpstan-type Destination array{id: string, label: string, url: string, parent?: string}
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
		foreach ( array_merge( $standard, $found ) as $link ) {
			$place = self::place( $link->url );
			if ( ! isset( $places[ $place ] ) && '' !== $link->id ) {
				$places[ $place ] = $link;
			} elseif ( isset( $places[ $place ] ) && '' === $places[ $place ]->parent_url && self::place( $link->parent_url ) !== $place ) {
				$places[ $place ]->parent_url = $link->parent_url;
			}
		}
		$menu = array_filter( $places, static fn ( Link $link ): bool => ! in_array( $link, $standard, true ) );
		self::separate_ids( $menu, array_column( $standard, 'id' ) );

		// A shop whose front page is its shop page keeps both ids.
		$links        = array_merge( $standard, self::uppermost( array_values( $menu ), self::MOST - count( $standard ) ) );
		$destinations = array();
		foreach ( $links as $link ) {
			$above          = '' === $link->parent_url ? null : $places[ self::place( $link->parent_url ) ] ?? null;
			$destinations[] = array(
				'id'    => $link->id,
				'label' => '' === $link->label ? $link->id : $link->label,
				'url'   => $link->url,
			) + ( $above ? array( 'parent' => $above->id ) : array() );
		}
		return $destinations;
	}

	/** @return Link[] */
	private static function standard(): array {
		$pages = Access::has_woocommerce() ? array_map( 'wc_get_page_id', self::SHOP_PAGES ) : array();
		$links = array( new Link( 'home', __( 'Home', 'webmcp-lab' ), home_url( '/' ) ) );
		foreach ( $pages + array( 'contact' => Finder::contact_page() ) as $id => $page ) {
			$link = Link::to_post( $page );
			if ( $link ) {
				$link->id = $id;
				$links[]  = $link;
			}
		}
		return $links;
	}

	private static function place( string $url ): string {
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
		$order = array_keys( $links );
		usort( $order, static fn ( int $a, int $b ): int => array( $links[ $a ]->depth, $a ) <=> array( $links[ $b ]->depth, $b ) );
		return array_values( array_intersect_key( $links, array_flip( array_slice( $order, 0, $count ) ) ) );
	}
}
