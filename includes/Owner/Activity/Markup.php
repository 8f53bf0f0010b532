<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

/** The parts of the Activity tab. A text is escaped where it enters, and each method returns HTML. */
final class Markup {
	public static function section( string $title, string ...$html ): string {
		return sprintf(
			'<section class="webmcp-lab-panel" aria-label="%s"><h2>%s</h2>%s</section>',
			esc_attr( $title ),
			esc_html( $title ),
			implode( '', $html )
		);
	}

	public static function say( string $text ): string {
		return '<p>' . esc_html( $text ) . '</p>';
	}

	/**
	 * @param string[]   $heads Texts.
	 * @param string[][] $rows  HTML. The first cell names its row.
	 */
	public static function table( array $heads, array $rows ): string {
		$row = static fn ( array $cells ): string => '<tr><th scope="row">' . array_shift( $cells ) . '</th><td>'
			. implode( '</td><td>', $cells ) . '</td></tr>';
		return '<table class="widefat striped"><thead><tr><th scope="col">'
			. implode( '</th><th scope="col">', array_map( 'esc_html', $heads ) ) . '</th></tr></thead><tbody>'
			. implode( '', array_map( $row, $rows ) ) . '</tbody></table>';
	}

	public static function folded( string $summary, string $html ): string {
		return '<details><summary>' . esc_html( $summary ) . "</summary>$html</details>";
	}

	public static function link( string $url, string $text, string $style = '' ): string {
		return '' === $url
			? esc_html( $text )
			: sprintf( '<a class="%s" href="%s">%s</a>', esc_attr( $style ), esc_url( $url ), esc_html( $text ) );
	}

	public static function number( int $count ): string {
		return esc_html( number_format_i18n( $count ) );
	}

	/** As plain text. wc_price() would let a currency switcher convert it. */
	public static function money( float $amount, string $currency ): string {
		return "$currency " . number_format_i18n( $amount, floor( $amount ) === $amount ? 0 : 2 );
	}

	/**
	 * A form that src-ts/admin/activity carries out. Each changes the site, so it is for administrators.
	 *
	 * @param array<mixed> $data
	 */
	public static function action( string $name, array $data, string $button, string $fields = '' ): string {
		if ( ! current_user_can( 'manage_options' ) ) {
			return '';
		}
		return sprintf(
			'<form class="webmcp-lab-action" data-action="%s" data-given="%s">%s<button class="button">%s</button>'
				. '<output></output></form>',
			esc_attr( $name ),
			esc_attr( (string) wp_json_encode( $data, JSON_HEX_AMP ) ),
			$fields,
			esc_html( $button )
		);
	}
}
