<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Text\Term;

/** Tells whether words are left of a post after the content filters. Those are slow, so a search runs only so many. */
final class ShownWords {
	private const MOST_DRAWN = 300;
	/** Past the first, a search reads only what can reach its page. Past the second, it stops. */
	private const MUCH_BYTES = 150000;
	private const MOST_BYTES = 30000000;

	/** Whether a post was left unread, and so out of the results. */
	public bool $ran_out = false;
	/** Whether any page may show less than its stored text. */
	public bool $may_be_hidden;

	/** @var array{filtered: int, called: int} */
	private array $drawn = array(
		'filtered' => 0,
		'called'   => 0,
	);
	private int $bytes   = 0;
	/** @var array<int, int> */
	private array $translated;
	private StoredText $stored;

	/** @param int[] $translated Posts whose translation may have words that their stored text lacks. */
	public function __construct( array $translated ) {
		$this->translated    = array_flip( $translated );
		$this->may_be_hidden = PageText::plugins_change_text();
	}

	/** @param int[] $ids The posts that may be asked about next. */
	public function expect( array $ids ): void {
		$this->stored = new StoredText( $ids );
	}

	/** Whether the texts are too long for so many candidates to be read only for their count. */
	public function are_too_long( int $candidates ): bool {
		return $candidates > 100 && $this->bytes > self::MUCH_BYTES;
	}

	/** @param Term[] $terms */
	public function are_on_page( int $id, bool $is_product, array $terms ): bool {
		if ( $this->bytes > self::MOST_BYTES ) {
			$this->ran_out = true;
			return false;
		}
		$html         = $this->stored->html( $id );
		$this->bytes += strlen( $html );
		$missing      = isset( $this->translated[ $id ] ) ? array() : self::missing( $html, $terms );
		// A shortcode, or a block from a plugin, may hide what it encloses.
		if ( ! $missing && ! $this->may_be_hidden && ! preg_match( '/\[[\w-]|<!-- wp:[\w-]+\//', $html ) ) {
			return true;
		}
		// Only what the index knows of a post may match, and not a notice that a filter adds to every page.
		if ( $missing && $this->may_be_hidden ) {
			$missing = self::missing( $this->stored->fields( $id ), $missing );
		}
		if ( $missing && StoredText::calls_in_more( $html, $is_product ) && $this->may_draw( 'called' ) ) {
			$missing = self::missing( StoredText::called_in( $id, $html ), $missing );
		}
		$post = ! $missing && $this->may_draw( 'filtered' ) ? get_post( $id ) : null;
		if ( ! $post ) {
			return false;
		}
		$missing = self::missing_in_text(
			( $is_product ? '' : PageText::excerpt( $post ) ) . "\n" . PageText::content( $post ),
			$terms
		);
		return ! $missing || ! self::missing( PageText::further_tabs( $post ), $missing );
	}

	/** @param 'filtered'|'called' $kind */
	private function may_draw( string $kind ): bool {
		$is_allowed    = ++$this->drawn[ $kind ] <= self::MOST_DRAWN;
		$this->ran_out = $this->ran_out || ! $is_allowed;
		return $is_allowed;
	}

	/**
	 * @param Term[] $terms
	 * @return Term[]
	 */
	private static function missing( string $html, array $terms ): array {
		return self::missing_in_text( Plain::text( $html ), $terms );
	}

	/**
	 * @param Term[] $terms
	 * @return Term[]
	 */
	private static function missing_in_text( string $text, array $terms ): array {
		foreach ( Fold::words_in_parts( $text ) as $words ) {
			$terms = array_filter( $terms, static fn ( Term $term ): bool => ! $term->is_in_prose( $words ) );
			if ( ! $terms ) {
				break;
			}
		}
		return $terms;
	}
}
