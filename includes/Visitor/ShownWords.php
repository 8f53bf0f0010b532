<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Text\Term;

/** Tells whether words are left of a post after the content filters. Those are slow, so a search runs only so many. */
final class ShownWords {
	private const MOST_DRAWN = 300;

	/** Whether a post was left unfiltered, and so out of the results. */
	public bool $ran_out = false;
	/** Whether any page may show less than its stored text. */
	public bool $may_be_hidden;

	private int $drawn = 0;
	/** @var array<int, int> */
	private array $translated;

	/** @param int[] $translated Posts whose translation may have words that their stored text lacks. */
	public function __construct( array $translated ) {
		$this->translated    = array_flip( $translated );
		$this->may_be_hidden = PageText::plugins_change_text();
	}

	/** The stored text with that of its shortcodes, which is all that the index knows of a post. */
	public static function stored_text( string $html ): string {
		return Plain::text( substr( $html, 0, PageText::MOST_BYTES ) );
	}

	/**
	 * @param string $stored The excerpt and the content.
	 * @param Term[] $terms
	 */
	public function are_on_page( int $id, string $stored, array $terms ): bool {
		if ( ! isset( $this->translated[ $id ] ) && ! self::has_all( self::stored_text( $stored ), $terms ) ) {
			return false;
		}
		// A shortcode, or a block from a plugin, may hide what it encloses.
		if ( ! $this->may_be_hidden && ! preg_match( '/\[[\w-]|<!-- wp:[\w-]+\//', $stored ) ) {
			return true;
		}
		$post = $this->may_draw() ? get_post( $id ) : null;
		return $post && self::has_all(
			( 'product' === $post->post_type ? '' : PageText::excerpt( $post ) ) . "\n" . PageText::content( $post ),
			$terms
		);
	}

	private function may_draw(): bool {
		$this->ran_out = ++$this->drawn > self::MOST_DRAWN;
		return ! $this->ran_out;
	}

	/** @param Term[] $terms */
	private static function has_all( string $text, array $terms ): bool {
		$words = Fold::words( $text );
		return ! array_filter( $terms, static fn ( Term $term ): bool => ! $term->is_in_prose( $words ) );
	}
}
