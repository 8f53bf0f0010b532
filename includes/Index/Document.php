<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Visitor\StoredText;

/** The texts by which a post is found. They cost far less to read than to index. */
final class Document {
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

	public function __construct( int $id, StoredText $stored, bool $is_product, bool $runs_plugins ) {
		$html         = $stored->html( $id );
		$has_more     = $runs_plugins && StoredText::calls_in_more( $html, $is_product );
		$this->prose  = array( $html, $has_more ? StoredText::called_in( $id, $html ) : '' );
		$this->fields = $stored->fields( $id );
	}

	public function fingerprint(): string {
		// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- It is only hashed.
		return md5( serialize( $this ) );
	}
}
