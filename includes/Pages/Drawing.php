<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use DOMElement;
use DOMNode;
use WebMCPLab\Base\Html;
use WebMCPLab\Base\Text\Hiding;
use WebMCPLab\Base\Text\Plain;

// phpcs:disable WordPress.NamingConventions.ValidVariableName.UsedPropertyNotSnakeCase -- The DOM's own names.


/** A page as it was drawn: its marked parts, and the elements around them, without whatever is hidden. */
final class Drawing extends Html {
	private const UNREAD = '#<(script|style|svg|head)\b(?:[^<]++|<(?!/\1\s*>))*+</\1\s*>#i';

	/** @var array<int, array{name: string, html: string}> */
	private array $parts = array();

	public function __construct( string $html, Marks $marks ) {
		parent::__construct( (string) preg_replace( self::UNREAD, '', $this->take_parts( $html, $marks ) ) );
		$shown       = array_map(
			static fn ( DOMElement $mark ): int => (int) substr( $mark->getAttribute( 'data-webmcp' ), 6 ),
			$this->find( '//span[starts-with(@data-webmcp, "start-")]' )
		);
		$this->parts = array_intersect_key( $this->parts, array_flip( $shown ) );
	}

	/** @return array<int, string> The HTML of such parts, by their marks' numbers. */
	public function parts( string ...$names ): array {
		$named = array_filter( $this->parts, static fn ( array $part ) => in_array( $part['name'], $names, true ) );
		return wp_list_pluck( $named, 'html' );
	}

	public function part( string $name ): ?string {
		return array_values( $this->parts( $name ) )[0] ?? null;
	}

	/** Where the first such part stands. */
	public function place_of( string $name ): ?DOMElement {
		return $this->find( '//*[@data-webmcp="start-' . array_key_first( $this->parts( $name ) ) . '"]' )[0] ?? null;
	}

	/** @return list<DOMElement> */
	public function find( string $path, ?DOMNode $from = null ): array {
		return array_values( array_filter( parent::find( $path, $from ), array( self::class, 'is_shown' ) ) );
	}

	/** @return list<DOMElement> */
	public function find_even_hidden( string $path, ?DOMNode $from = null ): array {
		return parent::find( $path, $from );
	}

	/** @param string $left_out A path from the element. */
	public function text_of( DOMElement $element, string $left_out = 'nothing' ): string {
		$copy = $element->cloneNode( true );
		foreach ( $this->find_even_hidden( $left_out, $copy ) as $unwanted ) {
			$unwanted->textContent = '';
		}
		return Plain::text( $this->html_of( $copy ) );
	}

	private static function is_shown( ?DOMNode $node ): bool {
		for ( ; $node instanceof DOMElement; $node = $node->parentNode ) {
			// A block's script decides such an attribute, and WordPress sets it where it cannot know.
			$attribute = static fn ( string $name ): ?string
				=> $node->hasAttribute( $name ) && ! $node->hasAttribute( "data-wp-bind--$name" )
					? $node->getAttribute( $name )
					: null;
			if ( in_array( $node->tagName, array( 'template', 'noscript' ), true ) || Hiding::hides( $attribute ) ) {
				return false;
			}
		}
		return true;
	}

	/** @return string The page without its parts' text, which may be long or badly nested. A form stays in it. */
	private function take_parts( string $html, Marks $marks ): string {
		preg_match_all( Marks::PATTERN, $html, $found, PREG_SET_ORDER | PREG_OFFSET_CAPTURE );
		$rest   = '';
		$copied = 0;
		$starts = array();
		$open   = array();
		foreach ( $found as $match ) {
			list( $mark, $offset ) = $match[0];

			$number = (int) $match[2][0];
			$rest  .= ( $open ? '' : substr( $html, $copied, $offset - $copied ) ) . $mark;
			$copied = $offset + strlen( $mark );
			$name   = $marks->names[ $number ] ?? null;
			if ( $name && 'start' === $match[1][0] ) {
				$starts[ $number ] = $copied;
				$open             += 'form' === $name ? array() : array( $number => true );
			} elseif ( $name && isset( $starts[ $number ] ) ) {
				$inner                    = substr( $html, $starts[ $number ], $offset - $starts[ $number ] );
				$this->parts[ $number ] ??= array(
					'name' => $name,
					'html' => (string) $inner,
				);
				unset( $open[ $number ] );
			}
		}
		return $rest . substr( $html, $copied );
	}
}
