<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Contact;

/** Tells a contact form from a newsletter box, a deleted form or an inactive plugin's shortcode, by drawing it. */
final class Forms {
	/** In a form's labels or field names, these show another purpose. The browser reads the same pattern. */
	public const OTHER_PURPOSE = 'r[eé]sum[eé](?![a-z ]*later)|curriculum|(^|[^a-z])cv([^a-z]|$)|cover.?letter'
		. '|job.?appl|appl(y now|y for|ied for|ying for)|(submit|send).{0,6}application'
		. '|(recipient|friend).{0,3}e.?mail|履[歷历]|應徵|应聘|自傳';

	private const DEEPEST_PATTERN = 3;

	public static function is_on_page( int $id ): bool {
		$content = (string) get_post_field( 'post_content', $id, 'raw' );
		// Some form plugins draw a form only once a request, so the answer is kept for that long.
		wp_cache_add_non_persistent_groups( 'webmcp_lab_forms' );
		$answer = wp_cache_get( md5( $content ), 'webmcp_lab_forms', false, $is_known );
		if ( ! $is_known ) {
			$answer = self::has_contact_form( $content );
			wp_cache_set( md5( $content ), $answer, 'webmcp_lab_forms' );
		}
		return (bool) $answer;
	}

	private static function has_contact_form( string $content ): bool {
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
			if ( self::is_contact_form( explode( '</form', '<form' . strtolower( (string) $start ) )[0] ) ) {
				return true;
			}
		}
		return false;
	}

	private static function is_contact_form( string $html ): bool {
		// A contact form's list of subjects may well name a job application.
		$fields = (string) preg_replace( '#<select.*?</select>|<input[^>]*type=.?hidden[^>]*>#s', '', $html );
		preg_match_all( '/\b(?:name|placeholder)=["\']([^"\']*)/', $fields, $attributes );
		$words = wp_strip_all_tags( $fields ) . ' ' . implode( ' ', $attributes[1] );
		return false !== strpos( $html, '<textarea' )
			&& preg_match( '/mail|郵件|信箱|邮[箱件]|電郵|メール|이메일|courriel|correo|\w@\w/u', $html )
			&& ! preg_match( '/type=.?password/', $html )
			&& ! preg_match( '/' . self::OTHER_PURPOSE . '/u', $words );
	}

	/**
	 * Only blocks and shortcodes with "form" in their name are run.
	 *
	 * @param array<array<mixed>> $blocks As parse_blocks() gives them.
	 */
	private static function drawn( array $blocks, int $depth ): string {
		$html = '';
		foreach ( $blocks as $block ) {
			$name    = (string) $block['blockName'];
			$pattern = 'core/block' === $name ? (int) ( $block['attrs']['ref'] ?? 0 ) : 0;
			if ( $pattern && $depth < self::DEEPEST_PATTERN && 'publish' === get_post_status( $pattern ) ) {
				$content = (string) get_post_field( 'post_content', $pattern, 'raw' );
				$html   .= self::drawn( parse_blocks( $content ), $depth + 1 );
			} elseif ( false !== strpos( $name, 'form' ) && 'core/post-comments-form' !== $name ) {
				$html .= self::with_shortcodes( render_block( $block ) );
			} else {
				$html .= self::with_shortcodes( $block['innerHTML'] ) . self::drawn( $block['innerBlocks'], $depth );
			}
		}
		return $html;
	}

	private static function with_shortcodes( string $html ): string {
		$run = static fn ( array $found ): string => do_shortcode( $found[0] );
		return (string) preg_replace_callback( '/(?<!\[)\[[\w-]*form[^\]]*\]/i', $run, $html );
	}
}
