<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Navigation;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;

/**
 * The destinations that agents are offered: those found, as the owner and then code have changed them.
 *
 * @phpstan-import-type Destination from Discovery
 * @phpstan-import-type Row from Settings
 */
final class Registry {
	/** @return Destination[] */
	public static function destinations(): array {
		$all = array_column( Discovery::destinations(), null, 'id' );
		if ( 'open' !== Access::shop_state() && Access::has_woocommerce() ) {
			unset( $all['shop'], $all['cart'], $all['checkout'] );
		}
		$rows = self::owners_rows( $all );
		foreach ( $all as $id => $destination ) {
			unset( $destination['target'] );
			$all[ $id ] = $destination;
		}
		foreach ( $rows as $row ) {
			$id = $row['id'];
			if ( $row['hidden'] ) {
				unset( $all[ $id ] );
			} elseif ( ( isset( $all[ $id ] ) || '' !== $row['url'] ) && ! Link::is_action( $row['url'] ) ) {
				$all[ $id ] ??= array(
					'id'    => $id,
					'label' => $id,
					'url'   => '',
				);

				$all[ $id ]['label'] = '' === $row['label'] ? $all[ $id ]['label'] : $row['label'];
				$all[ $id ]['url']   = '' === $row['url'] ? $all[ $id ]['url'] : $row['url'];
			}
		}
		$all = has_filter( 'webmcp_lab_destinations' ) ? self::filtered( $all ) : $all;
		foreach ( $all as $id => $destination ) {
			if ( ! isset( $all[ $destination['parent'] ?? '' ] ) ) {
				unset( $destination['parent'] );
				$all[ $id ] = $destination;
			}
		}
		return array_values( $all );
	}

	/**
	 * @param Destination[] $found
	 * @return Row[] Each under the id that its page has now, and with its target.
	 */
	public static function owners_rows( array $found ): array {
		$ids  = array_column(
			array_filter( $found, static fn ( array $one ): bool => isset( $one['target'] ) ),
			'id',
			'target'
		);
		$rows = array();
		foreach ( Settings::get()['destinations'] as $row ) {
			$target = $row['target'] ?? (string) array_search( $row['id'], $ids, true );
			if ( '' !== $target ) {
				$row['id']     = $ids[ $target ] ?? $row['id'];
				$row['target'] = $target;
			}
			$rows[] = $row;
		}
		return $rows;
	}

	/**
	 * Ties the owner's rows to their pages before one moves.
	 *
	 * @param int   $id   A post's, or a term's.
	 * @param mixed $post The post's new fields.
	 */
	public static function pin_rows( $id, $post = null ): void {
		$old   = is_array( $post ) ? get_post( $id ) : null;
		$stays = $old && $old->post_name === $post['post_name'] && $old->post_parent === (int) $post['post_parent'];
		$rows  = Settings::get()['destinations'];
		if ( ! $stays && count( array_column( $rows, 'target' ) ) < count( $rows ) ) {
			Settings::change( array( 'destinations' => self::owners_rows( Discovery::destinations() ) ) );
		}
	}

	/**
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public static function add_to_lab( array $config, string $page ): array {
		return 'navigation' === $page ? $config + array( 'destinations' => self::destinations() ) : $config;
	}

	/**
	 * @param array<array<string, string>> $all
	 * @return Destination[]
	 */
	private static function filtered( array $all ): array {
		/**
		 * Filters the places that `navigate_to_section` can open.
		 *
		 * @param array<array<string, string>> $all By id. Each has a `label`, a `url` and perhaps a `parent` id.
		 */
		$all   = apply_filters( 'webmcp_lab_destinations', $all );
		$clean = array();
		foreach ( array_filter( (array) $all, 'is_array' ) as $key => $entry ) {
			$id     = Settings::text( is_int( $key ) ? $entry['id'] ?? $key : $key );
			$url    = Url::clean( Settings::text( $entry['url'] ?? null ) );
			$parent = Settings::text( $entry['parent'] ?? null );
			if ( '' !== $id && '' !== $url ) {
				$clean[ $id ] = array(
					'id'    => $id,
					'label' => Link::to_label( Settings::text( $entry['label'] ?? $id ) ),
					'url'   => $url,
				) + ( '' === $parent ? array() : array( 'parent' => $parent ) );
			}
		}
		return $clean;
	}
}
