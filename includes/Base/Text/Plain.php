<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

use WP_HTML_Tag_Processor;

/** The text that a reader sees in a piece of HTML. */
final class Plain {
	private const BLOCK  = '/^(P|DIV|BR|HR|LI|DT|DD|TR|H[1-6]|PRE|BLOCKQUOTE|FIGCAPTION|SUMMARY|SECTION|ARTICLE|UL|OL'
		. '|TABLE|OPTION)$/';
	private const VOID   = '/^(AREA|BR|COL|EMBED|HR|IMG|INPUT|LINK|META|SOURCE|TRACK|WBR|SCRIPT|STYLE|TEXTAREA|IFRAME'
		. '|TITLE)$/';
	private const UNSEEN = '/^(TEMPLATE|NOSCRIPT)$/';

	/** Paragraphs, one a line. */
	public static function text( string $html ): string {
		$text = (string) preg_replace( '/[ \t\r\x{A0}\x{FEFF}]+/u', ' ', self::visible( $html ) );
		return trim( (string) preg_replace( '/ ?\n[ \n]*/', "\n", $text ) );
	}

	public static function line( string $html ): string {
		return strtr( self::text( $html ), "\n", ' ' );
	}

	/** WooCommerce escapes some of the names in its messages, tags and all. */
	public static function message( string $html ): string {
		return self::line( self::line( $html ) );
	}

	private static function visible( string $html ): string {
		if ( false === strpbrk( $html, '<&' ) ) {
			return $html;
		}
		// The last tag makes the parser give up text that ends in a stray "<".
		$tokens = new WP_HTML_Tag_Processor( "$html<br>" );
		$text   = '';
		while ( $tokens->next_token() ) {
			$tag = (string) $tokens->get_tag();
			if ( '#text' === $tokens->get_token_type() ) {
				$text .= $tokens->get_modifiable_text();
			} elseif ( self::is_hidden( $tokens, $tag ) ) {
				self::skip_element( $tokens, $tag );
			} elseif ( preg_match( self::BLOCK, $tag ) ) {
				$text .= "\n";
			} elseif ( in_array( $tag, array( 'TD', 'TH' ), true ) ) {
				$text .= ' ';
			}
		}
		return $text;
	}

	private static function is_hidden( WP_HTML_Tag_Processor $tokens, string $tag ): bool {
		if (
			'' === $tag
			|| $tokens->is_tag_closer()
			|| $tokens->has_self_closing_flag()
			|| preg_match( self::VOID, $tag )
		) {
			return false;
		}
		return preg_match( self::UNSEEN, $tag ) || Hiding::hides( array( $tokens, 'get_attribute' ) );
	}

	private static function skip_element( WP_HTML_Tag_Processor $tokens, string $tag ): void {
		$depth = 1;
		while ( $depth > 0 && $tokens->next_token() ) {
			if ( $tokens->get_tag() === $tag ) {
				$depth += $tokens->is_tag_closer() ? -1 : 1;
			}
		}
	}
}
