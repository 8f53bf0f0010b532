<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WebMCPLab\Visitor\WooInternals;

/** WooCommerce spends up to a third of a page's start on its blocks and patterns, which its Store API does without. */
final class LateBlocks {
	public static function defer_patterns(): void {
		self::defer( WooInternals::pattern_setup(), 'core/pattern' );
	}

	/** An outer block looks its inner ones up before they are announced, so any block ends the wait. */
	public static function defer_types(): void {
		self::defer( WooInternals::block_setup(), '' );
	}

	/** @param string $needed_by How the name of a block that needs it begins. */
	private static function defer( ?callable $setup, string $needed_by ): void {
		if ( ! $setup || ! remove_action( 'init', $setup ) ) {
			return;
		}
		$catch_up = static function ( $html, array $block ) use ( &$setup, $needed_by ) {
			if ( $setup && $block['blockName'] && str_starts_with( $block['blockName'], $needed_by ) ) {
				list( $run, $setup ) = array( $setup, null );
				$run();
			}
			return $html;
		};
		add_filter( 'pre_render_block', $catch_up, PHP_INT_MIN, 2 );
	}
}
