<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Text\Fold;

/** The words that shops and shoppers use for colours and sizes. */
final class Vocabulary {
	public const COLOR = 'color';
	public const SIZE  = 'size';

	private const NAMES = array(
		self::COLOR => '/colou?r|^色$|[顏颜配花]色|色[系彩號号]|カラー|색상|farbe|couleur|kleur|warna/u',
		self::SIZE  => '/size|尺寸|尺碼|尺码|大小|サイズ|사이즈|gro(s|ß)+e|taille|talla|taglia|ukuran/u',
	);

	/** Each row is one colour or size; its first word stands for the row. */
	private const SYNONYMS = array(
		self::COLOR => array(
			array( 'black', '黑', '黒', 'ブラック' ),
			array( 'white', '白', 'ホワイト' ),
			array( 'gray', 'grey', '灰', 'グレー' ),
			array( 'red', '紅', '红', '赤', 'レッド' ),
			array( 'blue', '藍', '蓝', 'ブルー' ),
			array( 'green', '綠', '绿', '緑', 'グリーン' ),
			array( 'yellow', '黃', '黄', 'イエロー' ),
			array( 'orange', '橘', '橙', 'オレンジ' ),
			array( 'purple', '紫', 'パープル' ),
			array( 'pink', '粉紅', '粉红', '粉', 'ピンク' ),
			array( 'brown', '棕', '咖啡', '褐', 'ブラウン' ),
			array( 'beige', '米', 'ベージュ' ),
			array( 'silver', '銀', '银', 'シルバー' ),
			array( 'gold', '金', 'ゴールド' ),
		),
		self::SIZE  => array(
			array( 'xs', 'xsmall', 'extrasmall' ),
			array( 's', 'small', '小' ),
			array( 'm', 'medium', '中' ),
			array( 'l', 'large', '大' ),
			array( 'xl', 'xlarge', 'extralarge', '特大' ),
			array( 'xxl', '2xl', 'xxlarge' ),
			array( 'xxxl', '3xl' ),
		),
	);

	/** @var array<string, string> A large search meets the same few labels thousands of times. */
	private static array $meanings = array();

	/** Whether an attribute of this name holds colours, sizes, or neither. */
	public static function kind_of( string $name ): ?string {
		foreach ( self::NAMES as $kind => $pattern ) {
			if ( preg_match( $pattern, Fold::label( $name ) ) ) {
				return $kind;
			}
		}
		return null;
	}

	/** The same string for 黑, 黑色 and Black, or for M, M號 and Medium. */
	public static function meaning( string $kind, string $label ): string {
		if ( ! isset( self::$meanings[ "$kind $label" ] ) ) {
			$word = (string) preg_replace(
				self::COLOR === $kind ? '/(?<=.)色$/u' : '/^size(?=.)|(?<=.)(號|号|碼|码|サイズ|size)$/u',
				'',
				Fold::name( $label )
			);

			self::$meanings[ "$kind $label" ] = self::synonyms( $kind, $word )[0] ?? $word;
		}
		return self::$meanings[ "$kind $label" ];
	}

	/** @return string[] Every word for this colour; none if it is not a colour that is listed here. */
	public static function color_words( string $label ): array {
		return self::synonyms( self::COLOR, self::meaning( self::COLOR, $label ) );
	}

	/** Whether a label is a shade of a colour, as "Navy Blue" is of blue and 曜石黑 of 黑色. */
	public static function is_shade_of( string $label, string $color ): bool {
		$words = Fold::words( $label );
		// The colour comes last in both languages: 粉紅 ends in 紅, yet is a colour of its own.
		if ( self::color_words( $label ) ) {
			return false;
		}
		foreach ( array_merge( self::color_words( $color ), array( trim( Fold::words( $color ) ) ) ) as $word ) {
			if ( '' !== $word && preg_match( '/(?<![a-z])' . preg_quote( $word, '/' ) . '色? $/u', $words ) ) {
				return true;
			}
		}
		return false;
	}

	/** @return string[] */
	private static function synonyms( string $kind, string $word ): array {
		foreach ( self::SYNONYMS[ $kind ] as $row ) {
			if ( in_array( $word, $row, true ) ) {
				return $row;
			}
		}
		return array();
	}
}
