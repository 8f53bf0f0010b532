<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/** Other ways to write a word or a unit: the owner's, those of another region, and a few common spellings. */
final class Synonyms {
	/** Spellings that OpenCC does not relate. */
	private const SPELLINGS = '藍牙,藍芽;番茄,蕃茄;番薯,蕃薯;吐司,土司;起司,起士,芝士;瑜伽,瑜珈;咖哩,咖喱;披薩,比薩;壓克力,亞克力;'
		. '計畫,計劃;企畫,企劃;規畫,規劃;帳號,賬號;帳篷,帳棚;身分,身份;成分,成份;砂糖,沙糖;沙拉,色拉;連接埠,連結埠;訂製,定制;'
		. 'color,colour;gray,grey;jewelry,jewellery;fiber,fibre;aluminum,aluminium;pajama,pyjama;tire,tyre;'
		. 'flavor,flavour';

	private const UNITS = 'mm,millimeter,millimetre,毫米,公厘;cm,centimeter,centimetre,公分,厘米;m,meter,metre,公尺,米;km,公里;'
		. 'in,inch,inches,吋,英寸,寸;ft,feet,foot,英尺,呎;mg,毫克;g,gram,公克,克;kg,kilo,kilogram,公斤,千克;lb,pound,磅;oz,ounce,盎司;'
		. 'ml,cc,毫升;l,liter,litre,公升,升;w,watt,瓦;kw;v,volt,伏特;a,amp,安培;mah,毫安;hz;mb;gb;tb';

	private string $groups;

	/** @param string $owners From compile(). */
	public function __construct( string $owners = '' ) {
		$this->groups = $owners . self::compile( strtr( self::SPELLINGS, ';', "\n" ) );
	}

	/**
	 * @param string $typed One group a line, with commas or the like between its members.
	 * @return string For each group, a line of its members' keys and then the members. A search only looks through it.
	 */
	public static function compile( string $typed ): string {
		$lines = '';
		foreach ( (array) preg_split( '/[\r\n]+/', Fold::spelling( $typed ) ) as $line ) {
			$split   = (array) preg_split( '/[,、;=|\t→]|=>/u', (string) $line );
			$members = array_unique(
				array_filter(
					array_map( static fn ( $member ): string => trim( Fold::words( (string) $member ) ), $split )
				)
			);
			$keys    = array_map(
				static fn ( string $member ): string => self::key( explode( ' ', $member ) ),
				$members
			);
			$lines  .= count( $members ) > 1 ? '|' . implode( '|', $keys ) . "|\t" . implode(
				',',
				$members
			) . "\n" : '';
		}
		return $lines;
	}

	/**
	 * @param string[] $words Folded.
	 * @return string[] Each with spaces between its words.
	 */
	public function of( array $words ): array {
		$regional = array_map(
			static fn ( string $word ): string => trim( Fold::words( $word ) ),
			Tables::regional_words( implode( '', $words ) )
		);
		$members  = array();
		foreach ( array_slice( explode( '|' . self::key( $words ) . '|', $this->groups ), 1 ) as $rest ) {
			// A group that has the key twice is cut before its members.
			$line    = explode( "\t", substr( $rest, 0, strcspn( $rest, "\n" ) ) );
			$members = array_merge( $members, isset( $line[1] ) ? explode( ',', $line[1] ) : array() );
		}
		return array_values(
			array_unique( array_merge( array_diff( $members, array( implode( ' ', $words ) ) ), $regional ) )
		);
	}

	/** @return string[] Every name of the unit. None if the word is not one. */
	public static function of_unit( string $word ): array {
		foreach ( explode( ';', Fold::spelling( self::UNITS ) ) as $group ) {
			$names = explode( ',', $group );
			if ( array_intersect( array( $word, Keyword::stem( $word ) ), $names ) ) {
				return $names;
			}
		}
		return array();
	}

	/** @param string[] $words */
	private static function key( array $words ): string {
		return implode( '', array_map( array( Keyword::class, 'stem' ), $words ) );
	}
}
