<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Navigation;

use WebMCPLab\Visitor\Language;

/** The links in the menus of Appearance > Menus. */
final class ClassicMenus {
	/** @return Link[] */
	public static function links(): array {
		$links = array();
		foreach ( self::menus() as $menu ) {
			foreach ( array_filter( (array) wp_get_nav_menu_items( $menu ) ) as $item ) {
				$link = self::link( get_object_vars( $item ) );
				if ( $link ) {
					$links[ $item->ID ] = $link->under( $links[ (int) $item->menu_item_parent ] ?? null );
				}
			}
		}
		return array_values( $links );
	}

	/** @return int[] */
	private static function menus(): array {
		// A multilingual plugin puts the menus of the page's language in the theme's locations.
		$located = Language::is_multilingual() ? array_filter( wp_parse_id_list( get_nav_menu_locations() ) ) : array();
		return $located ? $located : array_column( wp_get_nav_menus(), 'term_id' );
	}

	/** @param array<mixed> $item A menu item's fields. */
	private static function link( array $item ): ?Link {
		switch ( $item['type'] ) {
			case 'post_type':
				return Link::to_post( (int) $item['object_id'], (string) $item['title'] );
			case 'taxonomy':
				return Link::to_term( (int) $item['object_id'], (string) $item['title'] );
			default:
				return Link::to_url( (string) $item['url'], (string) $item['title'] );
		}
	}
}
