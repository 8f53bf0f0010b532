<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Contact;

/** Tells a contact form from a newsletter box, a deleted form or an inactive plugin's shortcode, by drawing it. */
final class Forms {
	private const DEEPEST_PATTERN = 3;

	public static function has_contact_form( string $content ): bool {
		// Some shortcodes print their form where they should return it.
		ob_start();
		try {
			$html = self::drawn( parse_blocks( $content ), 0 ) . ob_get_contents();
		} catch ( \Throwable $error ) {
			// Another page's broken form must not break the page being served.
			$html = '';
		}
		ob_end_clean();
		foreach ( array_slice( (array) preg_split( '/<form\b/i', $html ), 1 ) as $start ) {
			$form = explode( '</form', strtolower( (string) $start ) )[0];
			if ( false !== strpos( $form, '<textarea' ) && preg_match( '/mail|郵件|信箱|邮[箱件]/u', $form ) ) {
				return true;
			}
		}
		return false;
	}

	/**
	 * Only blocks and shortcodes with "form" in their name are run.
	 *
	 * @param array<array<string, mixed>> $blocks
	 */
	private static function drawn( array $blocks, int $depth ): string {
		$html = '';
		foreach ( $blocks as $block ) {
			$name = (string) $block['blockName'];
			if ( 'core/block' === $name && $depth < self::DEEPEST_PATTERN && ! empty( $block['attrs']['ref'] ) && 'publish' === get_post_status( $block['attrs']['ref'] ) ) {
				$html .= self::drawn( parse_blocks( (string) get_post_field( 'post_content', $block['attrs']['ref'], 'raw' ) ), $depth + 1 );
			} elseif ( false !== strpos( $name, 'form' ) && 'core/post-comments-form' !== $name ) {
				$html .= self::with_shortcodes( render_block( $block ) );
			} else {
				$html .= self::with_shortcodes( $block['innerHTML'] ) . self::drawn( $block['innerBlocks'], $depth );
			}
		}
		return $html;
	}

	private static function with_shortcodes( string $html ): string {
		return (string) preg_replace_callback( '/(?<!\[)\[[\w-]*form[^\]]*\]/i', static fn ( array $found ): string => do_shortcode( $found[0] ), $html );
	}
}
