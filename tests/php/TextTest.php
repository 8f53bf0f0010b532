<?php
declare( strict_types=1 );

namespace WebMCPLab\Tests;

use PHPUnit\Framework\TestCase;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Plain;

final class TextTest extends TestCase {
	/** @dataProvider markup */
	public function test_plain_text_is_what_a_reader_sees( $html, $text ) {
		$this->assertSame( $text, Plain::text( $html ) );
	}

	public function markup() {
		return array(
			'entities'        => array( 'Salt &amp; Pepper &#8211; NT&#36;5', 'Salt & Pepper – NT$5' ),
			'blocks'          => array(
				'<!-- wp:paragraph --><p>One</p><ul><li>Two</li><li>Three</li></ul>',
				"One\nTwo\nThree",
			),
			'scripts'         => array( 'a<script>alert("<p>x")</script><style>p{}</style>b', 'ab' ),
			'nested hidden'   => array( '<div hidden><div>x</div>y</div>seen', 'seen' ),
			'styled hidden'   => array( '<span style="color:red; DISPLAY: none">x</span>seen', 'seen' ),
			'hidden void tag' => array( '<input type="text" hidden>seen', 'seen' ),
			'a stray sign'    => array( '1 < 2 <3', '1 < 2 <3' ),
			'table cells'     => array( '<table><tr><td>M</td><td>60</td></tr></table>', 'M 60' ),
		);
	}

	/** @dataProvider searches */
	public function test_a_keyword_finds_a_title( $typed, $title, $found ) {
		$keyword = new Keyword( str_replace( '|', "\u{200B}", $typed ) );
		$this->assertSame(
			$found,
			! $keyword->rules_out( $title ) && ! $keyword->terms_missing_from( Fold::words( $title ) )
		);
	}

	public function searches() {
		return array(
			array( '外套|黑色', '輕量黑色外套', true ),
			array( '黑色|的|外套', '輕量黑色外套', true ),
			array( '紅|鞋', '紅色運動鞋', true ),
			array( '白色　外套', '輕量黑色外套', false ),
			array( 'ＵＳＢ－ｃ', 'USB-C Cable', true ),
			array( 'usb', 'ＵＳＢ充電線', true ),
			array( 'ｷｰﾎﾞｰﾄﾞ', '無線キーボード', true ),
			array( 'cafe', 'Café Mug', true ),
			array( 'shirts blue', 'Blue Cotton Shirt', true ),
			array( 'battery', 'AA Batteries', true ),
			array( 'hoodies', 'Hoodie', true ),
			array( 'ties', 'Silk Tie', true ),
			array( 'watches', 'Watch', true ),
			array( 't-shirt', 'Tshirt', true ),
			array( 'men’s 10×20', "Men's mat 10x20", true ),
			array( 'salt and pepper', 'Salt & Pepper', true ),
			array( 'men', 'Women', false ),
			array( 'vitamin a', 'Vitamin C', false ),
			array( '0', 'Model 100', false ),
			array( '<b>', 'Blue Shirt', false ),
			array( '%', 'Blue Shirt', false ),
			array( '★', 'Five ★', true ),
		);
	}
}
