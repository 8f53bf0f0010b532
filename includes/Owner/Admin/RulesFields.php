<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\Audit\PageOnly;
use WebMCPLab\Visitor\Access;

/** The settings by which the owner tells agents what to say, and what to leave to the shop's pages. */
final class RulesFields {
	public const LONGEST_NOTES = 400;

	private const PICKERS = array(
		'category' => 'wc-category-search',
		'product'  => 'wc-product-search',
	);

	public static function enqueue( string $tab ): void {
		if ( 'settings' === $tab && Access::has_woocommerce() ) {
			wp_enqueue_script( 'wc-enhanced-select' );
			wp_enqueue_style( 'woocommerce_admin_styles' );
			// WooCommerce's picker has neither a role nor a name for a screen reader.
			wp_add_inline_script(
				'wc-enhanced-select',
				'jQuery( $ => $( "[id^=webmcp-lab-page-only-]" ).each( ( i, list ) => $( list ).next()'
				. '.find( ".select2-selection" )'
				. '.attr( { role: "combobox", "aria-label": list.labels[0].textContent } ) ) );'
			);
		}
	}

	public static function shop_notes(): void {
		printf(
			'<textarea class="large-text" rows="4" id="webmcp-lab-shop_notes" name="%s" maxlength="%d">%s</textarea>',
			esc_attr( Settings::OPTION . '[shop_notes]' ),
			(int) self::LONGEST_NOTES,
			esc_textarea( SettingsForm::refused()['shop_notes'] ?? Settings::get()['shop_notes'] )
		);
		SettingsFields::describe(
			sprintf(
				/* translators: %d: a number. */
				__(
					'Agents get this with your shop’s information: invoices, LINE, dispatch times, holidays. Up to %d characters.',
					'webmcp-lab'
				),
				self::LONGEST_NOTES
			)
		);
	}

	public static function page_only(): void {
		$labels = array(
			'category' => __( 'Categories', 'webmcp-lab' ),
			'product'  => __( 'Products', 'webmcp-lab' ),
		);
		foreach ( self::PICKERS as $kind => $picker ) {
			$chosen = array_column( wp_list_filter( PageOnly::describe(), compact( 'kind' ) ), 'name', 'id' );
			printf(
				'<p><label for="%1$s">%2$s</label><br><input type="hidden" name="%3$s[shown][%4$s]" value="%5$s">'
					. '<select multiple id="%1$s" class="%6$s" name="%3$s[%4$s][]" data-return_id="id"'
					. ' style="width:100%%" data-action="woocommerce_json_search_products"'
					. ' data-minimum_input_length="1" data-placeholder="%7$s">',
				esc_attr( "webmcp-lab-page-only-$kind" ),
				esc_html( $labels[ $kind ] ),
				esc_attr( PageOnly::OPTION ),
				esc_attr( $kind ),
				esc_attr( implode( ',', array_keys( $chosen ) ) ),
				esc_attr( $picker ),
				esc_attr__( 'Type a name', 'webmcp-lab' )
			);
			foreach ( $chosen as $id => $name ) {
				printf( '<option selected value="%d">%s</option>', (int) $id, esc_html( $name ) );
			}
			echo '</select></p>';
		}
		SettingsFields::describe(
			__(
				'Agents give the shopper these products’ pages in place of a price, and do not add them.',
				'webmcp-lab'
			)
		);
	}

	/**
	 * Saves only what the owner changed in the pickers, as a one-click remedy may have been used since they were drawn.
	 *
	 * @param mixed $given
	 * @return mixed
	 */
	public static function sanitize_page_only( $given ) {
		if ( null !== $given && ! isset( $given['shown'] ) ) {
			return $given;
		}
		$lists = PageOnly::stored();
		foreach ( $lists as $kind => $ids ) {
			$shown  = wp_parse_id_list( $given['shown'][ $kind ] ?? array() );
			$picked = wp_parse_id_list( $given[ $kind ] ?? array() );

			$lists[ $kind ] = Edits::merge_lists( $shown, $picked, $ids );
		}
		return $lists;
	}
}
