<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;

/**
 * The table of (word, post), and how far it has been built.
 * It is trusted for a post whose id is at most `built_to`, and that has no WAITING or WORKING row.
 *
 * @phpstan-type State array{format: string, built_to: int, swept_to: ?int, complete: bool, tries: int, singly: int}
 */
final class Table {
	public const OPTION = 'webmcp_lab_index';
	/** Two rows, so that an edit made while a post is being indexed is not lost. No key looks like either. */
	public const WAITING = '?waiting';
	public const WORKING = '?working';
	/** Its `more` is the fingerprint of the Document that the post's rows were made from. */
	public const MADE_FROM = '?made-from';
	/** Raise it whenever Keys or Fold change, to have the index built again. */
	private const VERSION = 2;

	public static function name(): string {
		return Database::wpdb()->prefix . 'webmcp_lab_words';
	}

	/** @return ?State Null if there is no index of this release's format. */
	public static function state(): ?array {
		/** @var State|false $state */
		$state = get_option( self::OPTION );
		return is_array( $state ) && ( $state['format'] ?? '' ) === self::format() ? $state : null;
	}

	/** @param array{built_to?: int, swept_to?: ?int, complete?: bool, tries?: int, singly?: int} $changes */
	public static function change_state( array $changes ): void {
		$start = array(
			'format'   => self::format(),
			'built_to' => 0,
			'swept_to' => null,
			'complete' => false,
			'tries'    => 0,
			'singly'   => 0,
		);
		update_option( self::OPTION, $changes + ( self::state() ?? $start ), false );
	}

	/** Whatever rows there are stay, and are corrected as the build passes them. */
	public static function start_over(): void {
		delete_option( self::OPTION );
	}

	/** @return bool False if the database does not let the table be made. */
	public static function create_if_missing(): bool {
		if ( self::state() && null !== self::waiting_ids( 1 ) ) {
			return true;
		}
		self::start_over();
		// Bytes compare the same on every host, whatever its collation.
		list( $type, $list ) = Database::is_sqlite() ? array( 'varchar(64)', 'mediumtext' ) : array(
			'varbinary(64)',
			'mediumblob',
		);

		$made = Database::try_query(
			'CREATE TABLE IF NOT EXISTS ' . self::name()
			. " (word $type NOT NULL, object_id bigint(20) unsigned NOT NULL,
			place tinyint(1) NOT NULL DEFAULT 0, more $list NULL, PRIMARY KEY (
				word, object_id
			), KEY object_id (object_id))"
		);
		// The rows of an earlier format stay until the build has passed them.
		$made = $made && (
			Database::try_query( 'SELECT more FROM ' . self::name() . ' LIMIT 1' ) || Database::try_query(
				'ALTER TABLE ' . self::name() . " ADD COLUMN more $list NULL"
			)
		);
		if ( $made ) {
			self::change_state( array() );
		}
		return $made;
	}

	public static function select_waiting(): string {
		return 'SELECT object_id FROM ' . self::name() . ' WHERE '
			. KeyTests::is_one_of( self::WAITING, self::WORKING );
	}

	/** @return ?int[] Null if the table is gone, as after a partial restore. */
	public static function waiting_ids( int $most ): ?array {
		$wpdb = Database::wpdb();
		return Database::try_query( self::select_waiting() . " LIMIT $most" )
			? wp_parse_id_list( array_column( (array) $wpdb->last_result, 'object_id' ) )
			: null;
	}

	private static function format(): string {
		return self::VERSION . ( function_exists( 'WC' ) ? ' with products' : '' );
	}
}
