<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Base\Database;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\Listed;
use WebMCPLab\Visitor\PageText;

/** The pages on returns, shipping, terms and privacy that the site lists for this visitor. */
final class Policies {
	private const OPTIONS = array(
		'woocommerce_refund_returns_page_id',
		'woocommerce_terms_page_id',
		'wp_page_for_privacy_policy',
	);

	/** Most shops write these pages without telling WooCommerce. */
	private const WORDS = '/\b(returns?|refunds?|shipping|delivery|warranty|terms|privacy|polic(y|ies))\b'
		. '|退[換换]?[貨货款]|運送|運費|配送|保固|條款|条款|隱私|隐私|購物須知|政策/iu';

	private const MOST = 8;

	/** @return list<array{id: int, title: string}> */
	public static function describe(): array {
		$named = array_map(
			static fn ( string $name ): int => Language::translate_post( (int) get_option( $name ) ),
			self::OPTIONS
		);
		$found = Listed::keep( array_merge( $named, self::found_by_name() ), array( 'page' ) );
		/**
		 * Filters the pages that get_shop_info lists as policies.
		 *
		 * @param int[] $ids
		 */
		$ids      = apply_filters( 'webmcp_lab_policy_pages', $found );
		$policies = array();
		foreach ( array_filter( wp_parse_id_list( $ids ) ) as $id ) {
			$page = count( $policies ) < self::MOST ? get_post( $id ) : null;
			if ( $page && 'publish' === $page->post_status && '' === $page->post_password ) {
				$policies[] = array(
					'id'    => $id,
					'title' => mb_substr( PageText::title( $page ), 0, 60 ),
				);
			}
		}
		return $policies;
	}

	/** @return int[] */
	private static function found_by_name(): array {
		$posts = Database::wpdb()->posts;
		$pages = Database::rows(
			"SELECT ID, post_title, post_name FROM $posts WHERE post_type = 'page' AND post_status = 'publish' ORDER BY ID"
		);
		$found = array_filter(
			$pages,
			static fn ( array $page ): bool => (bool) preg_match( self::WORDS, "$page[1] $page[2]" )
		);
		return array_map( 'intval', array_column( $found, 0 ) );
	}
}
