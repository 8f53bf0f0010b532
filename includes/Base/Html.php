<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

use DOMDocument;
use DOMElement;
use DOMNode;
use DOMXPath;

/** A page, or a piece of one, to be searched by XPath. */
class Html {
	private DOMXPath $xpath;

	public function __construct( string $html ) {
		$document = new DOMDocument();
		$document->loadHTML(
			'<?xml encoding="UTF-8"><body>' . $html,
			LIBXML_NOERROR | LIBXML_NOWARNING | LIBXML_NONET | LIBXML_PARSEHUGE
		);
		$this->xpath = new DOMXPath( $document );
	}

	/** @return list<DOMElement> */
	public function find( string $path, ?DOMNode $from = null ): array {
		$found = $this->xpath->query( $path, $from );
		$nodes = $found ? iterator_to_array( $found ) : array();
		return array_values( array_filter( $nodes, static fn ( $node ): bool => $node instanceof DOMElement ) );
	}

	public function html_of( DOMNode $node ): string {
		return (string) $this->xpath->document->saveHTML( $node );
	}
}
