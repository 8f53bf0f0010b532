<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/**
 * The owner's choices, in one option.
 *
 * @phpstan-type Row array{id: string, label: string, url: string, hidden: bool, target?: string}
 * @phpstan-type Values array{
 *     lab_open: bool,
 *     storefront: bool,
 *     share_orders: bool,
 *     disabled_tools: string[],
 *     destinations: Row[],
 *     contact_page: int,
 *     synonyms?: string,
 *     origin_trial_token: string,
 *     edge_token: string,
 *     abilities: string[],
 *     shop_notes: string,
 *     activity: bool,
 *     timelines: bool,
 *     weekly_mail: bool,
 *     alert_mail: bool
 * }
 */
final class Settings {
	public const OPTION = 'webmcp_lab_settings';

	/** @return Values Without the synonyms, which SynonymList gives. */
	public static function get(): array {
		$values = self::sanitize( get_option( self::OPTION ) );
		unset( $values['synonyms'] );
		return $values;
	}

	/**
	 * @param bool $by_switch Only those that the switches for tools turn off.
	 * @return string[] The tools that public pages do not offer.
	 */
	public static function tools_off( bool $by_switch = false ): array {
		$settings = self::get();
		return array_merge(
			$settings['disabled_tools'],
			$settings['share_orders'] || $by_switch ? array() : array( 'get_orders' ),
			in_array( 'add_to_cart', $settings['disabled_tools'], true ) ? array( 'add_many_to_cart' ) : array()
		);
	}

	/** An option that does not exist costs every page a query. */
	public static function create(): void {
		add_option( self::OPTION, array(), '', true );
	}

	/** @param array<key-of<Values>, bool|int|string|string[]|Row[]> $changes */
	public static function change( array $changes ): void {
		update_option( self::OPTION, self::sanitize( $changes + self::get() ), true );
	}

	/**
	 * @param mixed $stored
	 * @return Values
	 */
	public static function sanitize( $stored ): array {
		$stored = is_array( $stored ) ? $stored : array();
		$rows   = array_filter( (array) ( $stored['destinations'] ?? null ), 'is_array' );
		$values = array(
			'lab_open'           => ! empty( $stored['lab_open'] ),
			'storefront'         => ! empty( $stored['storefront'] ),
			'share_orders'       => ! empty( $stored['share_orders'] ),
			'disabled_tools'     => self::names( $stored['disabled_tools'] ?? null ),
			'destinations'       => array_values( array_map( array( self::class, 'row' ), $rows ) ),
			'contact_page'       => max( 0, (int) self::text( $stored['contact_page'] ?? null ) ),

			'origin_trial_token' => self::text( $stored['origin_trial_token'] ?? null ),
			'edge_token'         => self::text( $stored['edge_token'] ?? null ),
			'abilities'          => self::names( $stored['abilities'] ?? null ),
			'shop_notes'         => self::text( $stored['shop_notes'] ?? null ),
			'activity'           => (bool) ( $stored['activity'] ?? true ),
			'timelines'          => ! empty( $stored['timelines'] ),
			'weekly_mail'        => ! empty( $stored['weekly_mail'] ),
			'alert_mail'         => ! empty( $stored['alert_mail'] ),
		);
		if ( isset( $stored['synonyms'] ) ) {
			$values['synonyms'] = self::text( $stored['synonyms'] );
		}
		return $values;
	}

	/** @param mixed $value */
	public static function text( $value ): string {
		return is_scalar( $value ) ? trim( (string) $value ) : '';
	}

	/**
	 * A row with an address adds a destination. One without renames or hides the destination with its id.
	 *
	 * @param array<mixed> $row
	 * @return Row
	 */
	private static function row( array $row ): array {
		return array(
			'id'     => self::text( $row['id'] ?? null ),
			'label'  => self::text( $row['label'] ?? null ),
			'url'    => Url::clean( self::text( $row['url'] ?? null ) ),
			'hidden' => ! empty( $row['hidden'] ),
		) + array_filter( array( 'target' => self::text( $row['target'] ?? null ) ) );
	}

	/**
	 * @param mixed $names
	 * @return string[]
	 */
	private static function names( $names ): array {
		return array_values( array_unique( array_filter( array_filter( (array) $names, 'is_string' ) ) ) );
	}
}
