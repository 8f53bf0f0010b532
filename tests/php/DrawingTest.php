<?php
declare( strict_types=1 );

use PHPUnit\Framework\TestCase;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Pages\Drawing;
use WebMCPLab\Pages\Marks;

// phpcs:disable WordPress.WP.AlternativeFunctions -- The runs are seeded.

final class DrawingTest extends TestCase {
	/** Attributes, and whether they hide. */
	private const WRAPPERS = array(
		''                                               => false,
		'class="overflow-hidden hide-on-mobile"'         => false,
		'class="hidden-lg hidden-md hidden-sm"'          => false,
		'role="tabpanel" hidden'                         => false,
		'class="accordion-body" style="display:none"'    => false,
		'hidden'                                         => true,
		'style="color:red; display: none"'               => true,
		'class="uag-hide-desktop uag-hide-tab uag-hide-mob"' => true,
		'class="vc_hidden-lg vc_hidden-md vc_hidden-xs"' => true,
	);

	private const TEXTS = array( '烏龍茶', '</div></div>', '<p>a < b', '<script>"</p>"</script>', '&check; 😀', '' );

	public function test_a_part_comes_back_whole_unless_something_around_it_is_hidden(): void {
		mt_srand( 19 );
		$pick = static fn ( array $from ) => $from[ mt_rand( 0, count( $from ) - 1 ) ];
		for ( $run = 0; $run < 300; $run++ ) {
			$marks    = new Marks();
			$page     = '<html><head><title>x</title></head><body><script>"<div hidden>"</script>';
			$expected = array();
			for ( $parts = mt_rand( 1, 5 ); $parts; $parts-- ) {
				$text      = $pick( self::TEXTS ) . $pick( self::TEXTS );
				$html      = $marks->around( 'tab', $text );
				$is_hidden = false;
				for ( $depth = mt_rand( 0, 3 ); $depth; $depth-- ) {
					$attributes = $pick( array_keys( self::WRAPPERS ) );
					$html       = "<div $attributes>$html</div>";
					$is_hidden  = $is_hidden || self::WRAPPERS[ $attributes ];
				}
				$page    .= $html;
				$expected = $is_hidden ? $expected : array( ...$expected, $text );
			}
			$this->assertSame( $expected, array_values( ( new Drawing( $page, $marks ) )->parts( 'tab' ) ), $page );
		}
	}

	public function test_text_is_hidden_by_the_same_rules(): void {
		foreach ( self::WRAPPERS as $attributes => $hides ) {
			$this->assertSame( $hides ? '' : 'a', Plain::text( "<div $attributes>a</div>" ), $attributes );
		}
	}
}
