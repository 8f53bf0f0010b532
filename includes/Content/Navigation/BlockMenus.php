<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Navigation;

/**
 * The links in Navigation blocks: saved menus, and those written into the theme's template parts.
 *
 * @phpstan-type Attributes array{label?: string, url?: string, id?: int|string, kind?: string, parentPageID?: int}
 */
final class BlockMenus {
	private const LINK_BLOCKS = array( 'core/navigation-link', 'core/navigation-submenu' );

	/** @return Link[] */
	public static function links(): array {
		$menus    = get_posts(
			array(
				'post_type'   => 'wp_navigation',
				'numberposts' => 50,
				'orderby'     => 'ID',
				'order'       => 'ASC',
			)
		);
		$parts    = wp_is_block_theme() ? get_block_templates( array(), 'wp_template_part' ) : array();
		$links    = array();
		$contents = array_merge( array_column( $menus, 'post_content' ), array_column( $parts, 'content' ) );
		foreach ( $contents as $content ) {
			$links = array_merge( $links, self::within( resolve_pattern_blocks( parse_blocks( $content ) ), null ) );
		}
		return $links;
	}

	/**
	 * @param array<array<mixed>> $blocks As parse_blocks() gives them.
	 * @return Link[]
	 */
	private static function within( array $blocks, ?Link $above ): array {
		$links = array();
		foreach ( $blocks as $block ) {
			$is_link = in_array( $block['blockName'], self::LINK_BLOCKS, true );
			$link    = $is_link ? self::link( (array) $block['attrs'] ) : null;
			if ( $link ) {
				$links[] = $link->under( $above );
			}
			if ( 'core/page-list' === $block['blockName'] ) {
				$links = array_merge( $links, self::pages( (int) ( $block['attrs']['parentPageID'] ?? 0 ), $above ) );
			}
			$links = array_merge( $links, self::within( $block['innerBlocks'], $link ?? $above ) );
		}
		return $links;
	}

	/** @param Attributes $attributes */
	private static function link( array $attributes ): ?Link {
		$label = (string) ( $attributes['label'] ?? '' );
		$url   = (string) ( $attributes['url'] ?? '' );
		$id    = (int) ( $attributes['id'] ?? 0 );
		$kind  = ! $id ? 'custom' : $attributes['kind'] ?? 'custom';
		if ( 'post-type' === $kind ) {
			$link = Link::to_post( $id, $label );
			return $link && false !== strpos( $url, '#' ) ? Link::to_url( $url, $label ) : $link;
		}
		return 'taxonomy' === $kind ? Link::to_term( $id, $label ) : Link::to_url( $url, $label );
	}

	/** @return Link[] */
	private static function pages( int $root, ?Link $above ): array {
		$links = array();
		$query = array(
			'child_of'    => $root,
			'sort_column' => 'menu_order,post_title',
		);
		foreach ( array_filter( (array) get_pages( $query ) ) as $page ) {
			$link = Link::to_post( $page->ID );
			if ( $link ) {
				$links[ $page->ID ] = $link->under( $links[ $page->post_parent ] ?? $above );
			}
		}
		return array_values( $links );
	}
}
