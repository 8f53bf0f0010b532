<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\PageText;

defined( 'ABSPATH' ) || exit;

/** TranslatePress translates a finished page from its dictionary, so the posts themselves hold no translation. */
final class TranslatePress {
	private const MOST_ORIGINALS = 50;
	private const MOST_IDS       = 2000;

	private \TRP_Query $dictionary;
	private string $language;

	public static function hook_if_translating(): void {
		// It wraps each of WordPress's own texts in a mark, for a finished page that an answer never becomes.
		add_filter( 'trp_process_gettext_tags', static fn ( $marked, $text ) => $text, 10, 2 );

		$language = $GLOBALS['TRP_LANGUAGE'] ?? null;
		if ( PageText::is_translated() || ! class_exists( 'TRP_Translate_Press', false ) || ! is_string( $language ) ) {
			return;
		}
		if ( ( get_option( 'trp_settings' )['default-language'] ?? $language ) === $language ) {
			return;
		}
		$compat = new self( \TRP_Translate_Press::get_trp_instance()->get_component( 'query' ), $language );
		add_filter( 'webmcp_lab_translate_names', array( $compat, 'translate_names' ) );
		add_filter( 'webmcp_lab_translate_html', array( $compat, 'translate_html' ), 10, 2 );
		add_filter( 'webmcp_lab_translated_post_ids', array( $compat, 'add_post_ids' ), 10, 2 );    }

	public function __construct( \TRP_Query $dictionary, string $language ) {
		$this->dictionary = $dictionary;
		$this->language   = $language;
	}

	/**
	 * @param array<string> $names
	 * @return array<string>
	 */
	public function translate_names( array $names ): array {
		// The dictionary has a name as the page's HTML has it.
		$forms = static function ( string $name ): array {
			$html = htmlspecialchars( $name, ENT_NOQUOTES );
			return array( convert_chars( wptexturize( $name ) ), wptexturize( $html ), $html, $name );
		};
		$all   = array_map( $forms, $names );
		$asked = array_values( array_unique( array_merge( array(), ...array_values( $all ) ) ) );
		$known = (array) $this->dictionary->get_existing_translations( $asked, $this->language );
		foreach ( $all as $key => $originals ) {
			$found         = array_filter(
				array_map( static fn ( string $form ) => $known[ $form ]->translated ?? '', $originals )
			);
			$names[ $key ] = $found ? Plain::line( (string) reset( $found ) ) : $names[ $key ];
		}
		return $names;
	}

	public function translate_html( string $html, bool $is_drawn ): string {
		return $is_drawn ? $html : (string) trp_translate( "<div>$html</div>", $this->language, false );
	}

	/**
	 * @param int[] $ids
	 * @return array<int|string|null>
	 */
	public function add_post_ids( array $ids, string $word ): array {
		$wpdb     = Database::wpdb();
		$contains = static fn ( string $text ): string => (string) $wpdb->prepare(
			'LIKE %s',
			'%' . $wpdb->esc_like( $text ) . '%'
		);
		$table    = $this->dictionary->get_table_name( $this->language );
		$rows     = Database::rows(
			"SELECT original FROM $table WHERE translated {$contains( $word )} ORDER BY LENGTH(original) LIMIT "
				. self::MOST_ORIGINALS
		);
		$tests    = array();
		$terms    = array();
		foreach ( array_column( $rows, 0 ) as $original ) {
			// Quotes and dashes are stored in other forms, so the longest stretch without them is looked for.
			$stretches = (array) preg_split( '/<[^>]*>|&#?\w+;|[\'"&…–—-]/u', (string) $original );
			usort( $stretches, static fn ( $a, $b ): int => strlen( (string) $b ) <=> strlen( (string) $a ) );
			$like    = $contains( mb_substr( trim( (string) $stretches[0] ), 0, 40 ) );
			$tests[] = "post_title $like OR post_excerpt $like OR post_content $like";
			$terms[] = "t.name $like";
		}
		if ( ! $tests ) {
			return $ids;
		}
		$sql = "SELECT ID FROM $wpdb->posts WHERE post_status = 'publish' AND post_type IN ('post', 'page', 'product')
		AND ("
			. implode( ' OR ', $tests ) . " OR ID IN (SELECT r.object_id FROM $wpdb->terms t"
			. " JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id"
			. " JOIN $wpdb->term_relationships r ON r.term_taxonomy_id = tt.term_taxonomy_id"
			. ' WHERE ' . implode( ' OR ', $terms ) . ')) LIMIT ' . self::MOST_IDS;
		return array_merge( $ids, array_column( Database::rows( $sql ), 0 ) );
	}
}
