<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Visitor\StoredText;

/** The texts by which a post is found. They cost far less to read than to index. */
final class Document {
	/** How much is read: all, what is stored without its shortcodes and tabs, or only the names and codes. */
	public const WHOLE  = 0;
	public const STORED = 1;
	public const NAMES  = 2;

	/** @var string[] */
	public array $titles = array();
	/** @var string[] */
	public array $labels = array();
	/** @var string[] SKUs and GTINs. */
	public array $codes = array();
	public string $sku  = '';
	/** @var string[] The meanings of its colours and sizes. */
	public array $options = array();
	/** @var string[] HTML. */
	public array $prose;
	public string $fields;

	public function __construct( int $id, StoredText $stored, bool $is_product, int $extent ) {
		$html         = self::NAMES === $extent ? '' : $stored->html( $id );
		$has_more     = self::WHOLE === $extent && StoredText::calls_in_more( $html, $is_product );
		$this->prose  = array( $html, $has_more ? StoredText::called_in( $id, $html ) : '' );
		$this->fields = self::NAMES === $extent ? '' : $stored->fields( $id );
	}

	public function fingerprint(): string {
		// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- It is only hashed.
		return md5( serialize( $this ) );
	}
}
