<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WP_HTML_Tag_Processor;

/** The text of a product's price HTML, sorted by what it is to the reader. */
final class PriceText {
	private const ASIDE_CLASS = '/screen-reader|sr-only|visually-?hidden|suffix|tax_label/i';
	private const UNSEEN      = '/display\s*:\s*none|visibility\s*:\s*hidden/i';
	private const VOID        = array( 'BR', 'HR', 'IMG', 'INPUT', 'META', 'LINK', 'WBR', 'SCRIPT', 'STYLE' );

	/** What is shown and not struck out. */
	public string $current = '';
	/** The part of that in `<ins>`, which marks the price that holds. */
	public string $marked = '';
	public string $struck = '';

	public function __construct( string $html ) {
		$tokens = new WP_HTML_Tag_Processor( $html );
		$open   = array();
		while ( $tokens->next_token() ) {
			$tag = (string) $tokens->get_tag();
			if ( '#text' === $tokens->get_token_type() ) {
				$this->add( $tokens->get_modifiable_text(), $open );
			} elseif ( in_array( $tag, self::VOID, true ) ) {
				$this->add( ' ', $open );
			} elseif ( $tokens->is_tag_closer() ) {
				// Two amounts side by side must not read as one number.
				$this->add( in_array( $tag, array( 'BDI', 'INS', 'DEL', 'DIV', 'P', 'LI' ), true ) ? ' ' : '', $open );
				array_pop( $open );
			} elseif ( '' !== $tag ) {
				$open[] = self::role( $tokens, $tag );
			}
		}
		foreach ( array( 'current', 'marked', 'struck' ) as $part ) {
			$this->$part = trim( (string) preg_replace( '/[\s\x{A0}\x{202F}]+/u', ' ', $this->$part ) );
		}
	}

	/** @param string[] $roles Those of the elements around the text. */
	private function add( string $text, array $roles ): void {
		if ( in_array( 'aside', $roles, true ) ) {
			return;
		}
		if ( in_array( 'struck', $roles, true ) ) {
			$this->struck .= $text;
			return;
		}
		$this->current .= $text;
		$this->marked  .= in_array( 'marked', $roles, true ) ? $text : '';
	}

	private static function role( WP_HTML_Tag_Processor $tokens, string $tag ): string {
		$style = (string) $tokens->get_attribute( 'style' );
		$aside = preg_match( self::ASIDE_CLASS, (string) $tokens->get_attribute( 'class' ) )
			|| preg_match( self::UNSEEN, $style )
			|| null !== $tokens->get_attribute( 'hidden' );
		if ( $aside ) {
			return 'aside';
		}
		if ( in_array( $tag, array( 'DEL', 'S', 'STRIKE' ), true ) || str_contains( $style, 'line-through' ) ) {
			return 'struck';
		}
		return 'INS' === $tag ? 'marked' : '';
	}
}
