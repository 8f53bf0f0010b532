<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

/** Puts empty elements around the parts of a page as it is drawn. Minifiers would drop comments. */
final class Marks {
	public const PATTERN = '#<span data-webmcp=["\']?(start|end)-(\d+)["\']?></span>#';

	/** @var list<string> By a mark's number. */
	public array $names = array();

	public function around( string $name, string $html ): string {
		$number = $this->add( $name );
		return self::mark( "start-$number" ) . $html . self::mark( "end-$number" );
	}

	/** @return callable(): void Prints the part's end. */
	public function open( string $name ): callable {
		$number = $this->add( $name );
		// phpcs:disable WordPress.Security.EscapeOutput -- A mark holds only a number.
		echo self::mark( "start-$number" );
		return static function () use ( $number ): void {
			echo self::mark( "end-$number" );
		};
		// phpcs:enable
	}

	/**
	 * Marks what a filter makes of the post's own text. Plugins run the same filter on other texts.
	 *
	 * @param callable(): string[] $own_texts
	 */
	public function follow_filter( string $hook, string $name, callable $own_texts ): void {
		$running = array();
		$enter   = static function ( $text ) use ( $own_texts, &$running ) {
			$running[] = in_array( $text, $own_texts(), true );
			return $text;
		};
		$leave   = function ( $html ) use ( $name, &$running ) {
			// A theme without WooCommerce's support draws the whole product as the content.
			$is_own = array_pop( $running ) && ! str_contains( (string) $html, 'wc-tabs-wrapper' );
			return $is_own ? $this->around( $name, (string) $html ) : $html;
		};
		add_filter( $hook, $enter, PHP_INT_MIN );
		add_filter( $hook, $leave, PHP_INT_MAX );
	}

	private function add( string $name ): int {
		return array_push( $this->names, $name ) - 1;
	}

	private static function mark( string $value ): string {
		return "<span data-webmcp=\"$value\"></span>";
	}
}
