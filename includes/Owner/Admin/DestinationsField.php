<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Content\Navigation\Discovery;
use WebMCPLab\Content\Navigation\Registry;

/**
 * The settings page's table of destinations: those found, the owner's own, and an empty row to add one.
 *
 * @phpstan-import-type Row from Settings
 */
final class DestinationsField {
	private const EMPTY_ROW = array(
		'id'     => '',
		'label'  => '',
		'url'    => '',
		'hidden' => false,
	);

	public static function render(): void {
		$found = array_column( Discovery::destinations(), null, 'id' );
		$empty = static fn ( array $one ): array => wp_array_slice_assoc(
			$one,
			array( 'id', 'target' )
		) + self::EMPTY_ROW;
		$rows  = array_replace(
			array_map( $empty, $found ),
			array_column( Registry::owners_rows( $found ), null, 'id' )
		);

		echo '<table class="widefat striped webmcp-lab-destinations"><thead><tr>';
		foreach ( self::headings() as $heading ) {
			printf( '<th scope="col">%s</th>', esc_html( $heading ) );
		}
		echo '</tr></thead><tbody>';
		$refused = SettingsForm::refused();
		foreach ( array( ...array_values( $rows ), self::EMPTY_ROW ) as $place => $row ) {
			$id = $row['id'];
			self::row( $place, $refused[ "row $id" ] ?? $row, $found[ $id ] ?? array(), '' === $id );
		}
		echo '</tbody></table>';
		SettingsFields::hidden( '[destinations][' . count( $rows ) . '][is_new]', '1' );
		SettingsFields::describe(
			__(
				'Type a label to rename a destination. Fill in the last row to add one; clear its label and address to delete it.',
				'webmcp-lab'
			)
		);
	}

	/** @return array<string, string> */
	private static function headings(): array {
		return array(
			'id'     => __( 'Id', 'webmcp-lab' ),
			'label'  => __( 'Label', 'webmcp-lab' ),
			'url'    => __( 'Address', 'webmcp-lab' ),
			'hidden' => __( 'Hide', 'webmcp-lab' ),
		);
	}

	/**
	 * @param Row                   $row
	 * @param array<string, string> $found What the site itself gives for this id.
	 */
	private static function row( int $place, array $row, array $found, bool $is_new ): void {
		echo '<tr>';
		SettingsFields::hidden( "[destinations][$place][target]", $row['target'] ?? '' );
		foreach ( self::headings() as $key => $heading ) {
			$is_box = 'hidden' === $key;
			printf(
				'<td><input type="%s" name="%s" value="%s" placeholder="%s" aria-label="%s" %s %s></td>',
				esc_attr( $is_box ? 'checkbox' : 'text' ),
				esc_attr( Settings::OPTION . "[destinations][$place][$key]" ),
				esc_attr( $is_box ? '1' : (string) $row[ $key ] ),
				esc_attr( $is_new && ! $is_box ? $heading : $found[ $key ] ?? '' ),
				esc_attr( "$heading: " . ( $is_new ? __( 'new destination', 'webmcp-lab' ) : $row['id'] ) ),
				checked( $is_box && $row['hidden'], true, false ),
				esc_attr( 'id' === $key && ! $is_new ? 'readonly' : '' )
			);
		}
		echo '</tr>';
	}
}
