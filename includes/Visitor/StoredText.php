<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\PluginHooks;

/** What a post's page may have to say, without drawing it: its text, its custom fields, and what they call in. */
final class StoredText {
	/** A longer text is read alone, and a longer field or a longer output of shortcodes is cut or left out. */
	private const LONG_BYTES = 100000;

	/** A synced pattern or a plugin's block, which has no text of its own in the post. */
	private const CALLING_BLOCK = '#<!-- wp:(?:block|pattern|(?!woocommerce/)[\w-]+/[\w-]+) [^>]*/-->#';

	private const TECHNICAL_FIELD = '/^(_(wp|wc|edit|oembed|elementor|encloseme|pingme|webmcp)|attribute_)/';

	/** @var int[] */
	private array $ids;
	/** @var ?array<?string> */
	private ?array $texts = null;
	/** @var ?array<int, string> */
	private ?array $fields = null;

	/** @param int[] $ids A batch of posts, which are read together once one is asked for. */
	public function __construct( array $ids ) {
		$this->ids = $ids;
	}

	/** The excerpt and the content. */
	public function html( int $id ): string {
		$posts = Database::wpdb()->posts;
		$most  = PageText::MOST_BYTES;
		$read  = static fn ( string $test ): array => array_column(
			Database::rows(
				"SELECT ID, CONCAT(post_excerpt, '\n', SUBSTR(post_content, 1, $most)) FROM $posts WHERE $test"
			),
			1,
			0
		);

		$this->texts ??= $read(
			'ID IN ' . Database::ids( $this->ids ) . ' AND LENGTH(post_content) < ' . self::LONG_BYTES
		);
		return mb_strcut( $this->texts[ $id ] ?? $read( "ID = $id" )[ $id ] ?? '', 0, $most );
	}

	/** Only a plugin's filter can put these on the page. */
	public function fields( int $id ): string {
		if ( null === $this->fields ) {
			$this->fields = array();
			$sql          = 'SELECT post_id, meta_key, meta_value FROM ' . Database::wpdb()->postmeta
				. ' WHERE post_id IN ' . Database::ids(
					$this->ids
				)
				. " AND meta_key NOT IN ('" . implode(
					"','",
					self::shop_fields()
				) . "') AND LENGTH(meta_value) < " . self::LONG_BYTES;
			foreach ( Database::rows( "$sql ORDER BY meta_id" ) as list( $post, $key, $value ) ) {
				$this->fields[ (int) $post ] ??= '';
				$this->fields[ (int) $post ]  .= self::text_of_field( (string) $key, (string) $value );
			}
		}
		return mb_strcut( $this->fields[ $id ] ?? '', 0, self::LONG_BYTES );
	}

	/** Empty unless the field is text that somebody may have written for the page. */
	public static function text_of_field( string $key, string $stored ): string {
		if (
			is_numeric( $stored ) || preg_match( self::TECHNICAL_FIELD, $key ) || in_array(
				$key,
				self::shop_fields(),
				true
			)
		) {
			return '';
		}
		// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions, WordPress.PHP.NoSilencedErrors -- It makes no objects.
		$value  = is_serialized( $stored ) ? @unserialize( $stored, array( 'allowed_classes' => false ) ) : null;
		$values = array( $value ?? json_decode( $stored, true ) ?? $stored );
		$text   = '';
		array_walk_recursive(
			$values,
			static function ( $value ) use ( &$text ): void {
				$text .= is_string( $value ) && preg_match(
					'/^(?!(yes|no)$|field_|http).*\p{L}/su',
					$value
				) ? "$value\n" : '';
			}
		);
		return $text;
	}

	/** Whether shortcodes, blocks or tabs add to the text. */
	public static function calls_in_more( string $html, bool $is_product ): bool {
		return '' !== self::calls( $html ) || ( $is_product && PluginHooks::exist( 'woocommerce_product_tabs' ) );
	}

	/** What they give the current user, as HTML. */
	public static function called_in( int $id, string $html ): string {
		$post = in_array( $id, Access::personal_page_ids(), true ) ? null : get_post( $id );
		$run  = static fn (): string => do_shortcode( do_blocks( self::calls( $html ) ) );
		return $post ? mb_strcut(
			PostScope::filter_text( $post, $run ) . "\n" . PageText::further_tabs( $post ),
			0,
			self::LONG_BYTES
		) : '';
	}

	private static function calls( string $html ): string {
		preg_match_all( '/\[([\w-]+)/', $html, $names );
		$known = array_filter( array_unique( $names[1] ), 'shortcode_exists' );
		preg_match_all( $known ? '/' . get_shortcode_regex( $known ) . '/' : '/^\b\B/', $html, $shortcodes );
		preg_match_all( self::CALLING_BLOCK, $html, $blocks );
		return implode( "\n", array_merge( $shortcodes[0], $blocks[0] ) );
	}

	/** @return string[] */
	private static function shop_fields(): array {
		static $keys;
		$keys ??= Access::has_woocommerce() ? ( new \WC_Product_Data_Store_CPT() )->get_internal_meta_keys() : array();
		return $keys;
	}
}
