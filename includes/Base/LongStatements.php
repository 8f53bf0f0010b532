<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/**
 * Some hosts drop a long statement without an error. So the long texts in one of this plugin's writes go ahead in
 * pieces, and the database joins them. The write itself is still one statement, made whole or not at all.
 */
final class LongStatements {
	private const PIECE_BYTES = Database::LONGEST - 500;
	private const MOST_JOINED = 40;
	private const SHORT_BYTES = 1000;

	/** A text in quotes, as wpdb escapes it. */
	private const LITERAL = '/\'((?:[^\'\\\\]++|\\\\.)*+)\'/s';

	/** @var int[] The options that hold this request's pieces. */
	private array $piece_ids = array();

	/**
	 * @param mixed $query
	 * @return mixed
	 */
	public function shorten( $query ) {
		if ( ! is_string( $query ) || strlen( $query ) <= Database::LONGEST || ! self::is_own_write( $query ) ) {
			return $query;
		}
		$shorten = fn ( array $found ): string
			=> strlen( $found[1] ) > self::SHORT_BYTES ? $this->send_ahead( $found[1] ) : $found[0];
		try {
			$query = Database::wpdb()->remove_placeholder_escape( $query );
			return preg_replace_callback( self::LITERAL, $shorten, $query ) ?? $query;
		} catch ( Failure $not_stored ) {
			// An empty statement fails.
			return '';
		}
	}

	public function delete_pieces(): void {
		$delete = 'DELETE FROM ' . Database::wpdb()->options . ' WHERE option_id IN ';
		foreach ( array_chunk( $this->piece_ids, Database::MOST_IDS ) as $ids ) {
			Database::try_query( $delete . Database::ids( $ids ) );
		}
		$this->piece_ids = array();
	}

	/** Its table, its option or its comment has the plugin's name. */
	private static function is_own_write( string $query ): bool {
		return preg_match( '/^\s*(INSERT|REPLACE|UPDATE)\b[^\']*(\'\w*)?webmcp_lab/', $query )
			|| preg_match( '/ WHERE `option_name` = \'\w*webmcp_lab\w*\'$/', substr( $query, -250 ) );
	}

	/** @return string An expression that gives the text. */
	private function send_ahead( string $escaped ): string {
		$parts = array();
		for ( $at = 0, $end = strlen( $escaped ); $at < $end; $at += strlen( $piece ) ) {
			$piece = mb_strcut( substr( $escaped, $at, self::PIECE_BYTES + 4 ), 0, self::PIECE_BYTES, 'UTF-8' );
			// An escape stays with its character.
			$piece   = strspn( strrev( $piece ), '\\' ) % 2 ? substr( $piece, 0, -1 ) : $piece;
			$parts[] = $this->store( "'$piece'" );
		}
		$join = static fn ( array $some ): string => 'CONCAT(' . implode( ',', $some ) . ')';
		while ( isset( $parts[ self::MOST_JOINED ] ) ) {
			$parts = array_map( array( $this, 'store' ), array_map( $join, array_chunk( $parts, self::MOST_JOINED ) ) );
		}
		return $join( $parts );
	}

	private function store( string $expression ): string {
		$wpdb = Database::wpdb();
		$name = uniqid( 'webmcp_lab_piece_', true );
		Database::rows(
			"INSERT INTO $wpdb->options (option_name, option_value, autoload)
			VALUES ('$name', $expression, 'off')"
		);
		if ( ! $this->piece_ids ) {
			// After WordPress's own, in which the session is saved.
			register_shutdown_function( array( $this, 'delete_pieces' ) );
		}
		$this->piece_ids[] = $wpdb->insert_id;
		// MySQL lets a statement read the table that it writes only through a derived table with a LIMIT.
		return "(SELECT v FROM (SELECT option_value AS v FROM $wpdb->options
			WHERE option_id = $wpdb->insert_id LIMIT 1) p)";
	}
}
