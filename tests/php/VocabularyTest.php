<?php
declare( strict_types=1 );

namespace WebMCPLab\Tests;

use PHPUnit\Framework\TestCase;
use WebMCPLab\Shop\Catalog\Vocabulary;

final class VocabularyTest extends TestCase {
	public function test_attributes_are_known_by_any_usual_name() {
		foreach ( array( 'Color', 'COLOUR', '顏色', '颜色', 'カラー', 'Ｃｏｌｏｒ' ) as $name ) {
			$this->assertSame( 'color', Vocabulary::kind_of( $name ), $name );
		}
		foreach ( array( 'Size', '尺寸', '尺碼', 'Größe' ) as $name ) {
			$this->assertSame( 'size', Vocabulary::kind_of( $name ), $name );
		}
		foreach ( array( 'Material', '特色', '角色' ) as $name ) {
			$this->assertNull( Vocabulary::kind_of( $name ), $name );
		}
	}

	public function test_labels_that_mean_the_same_and_those_that_do_not() {
		$this->assertSame( Vocabulary::meaning( 'color', '黑色' ), Vocabulary::meaning( 'color', 'ＢＬＡＣＫ' ) );
		$this->assertSame( Vocabulary::meaning( 'size', 'Ｍ號' ), Vocabulary::meaning( 'size', 'Medium' ) );
		$this->assertNotSame( Vocabulary::meaning( 'size', 'L' ), Vocabulary::meaning( 'size', 'XL' ) );
		$this->assertNotSame( Vocabulary::meaning( 'size', '7.5' ), Vocabulary::meaning( 'size', '75' ) );
	}

	public function test_shades() {
		$this->assertTrue( Vocabulary::is_shade_of( 'Navy Blue', '藍色' ) );
		$this->assertTrue( Vocabulary::is_shade_of( '曜石黑', 'black' ) );
		$this->assertFalse( Vocabulary::is_shade_of( '粉紅色', 'red' ) );
		$this->assertFalse( Vocabulary::is_shade_of( 'Blackberry', 'black' ) );
	}
}
