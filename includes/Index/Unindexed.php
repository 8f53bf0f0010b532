<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\PageText;

/** The posts that the index cannot speak for. */
final class Unindexed {
	/** Up to this many posts, and this much text, each is read. */
	public const MOST_POSTS  = 10000;
	private const MOST_BYTES = 4000000;
	/** Of more, this much text is looked through for words as typed. */
	private const SKIMMED_BYTES = 12000000;
	private const SMALL_SITE    = 1000;

	/** @var int[] Up to one more than the most. */
	public array $ids;
	/** The test on `p` for the posts that the index does speak for. Empty if there are none. */
	public string $trusted           = '';
	public bool $is_too_much_to_read = false;
	/** The id up to which a Skim may look through texts. */
	public int $last_skimmed = 0;

	/** @param string $published The test on `p` for the posts that are searched. */
	public function __construct( string $published ) {
		$from    = 'FROM ' . Database::wpdb()->posts . " p WHERE $published";
		$state   = Table::state();
		$waiting = $state ? Table::waiting_ids( 1 ) : null;
		$tests   = array( '1 = 1' );
		// Titles that are translated as they are shown are not in the index. A small site can do without it.
		$has_titles_by_language = PluginHooks::exist( 'the_title' )
			&& Language::is_multilingual() && ! PageText::is_translated()
			&& ! Database::rows( "SELECT p.ID $from LIMIT 1 OFFSET " . self::SMALL_SITE );
		if ( $state && null !== $waiting && ! $has_titles_by_language ) {
			$queue         = '(' . Table::select_waiting() . ')';
			$this->trusted = "p.ID <= {$state['built_to']}" . ( $waiting ? " AND p.ID NOT IN $queue" : '' );
			$tests         = array( "p.ID > {$state['built_to']}", ...$waiting ? array( "p.ID IN $queue" ) : array() );
		}
		$select    = static fn ( string $test ): array => Database::numbers(
			"SELECT p.ID $from AND $test LIMIT " . ( self::MOST_POSTS + 1 )
		);
		$this->ids = array_merge( ...array_map( $select, $tests ) );
		if ( $this->ids && ! $has_titles_by_language ) {
			Builder::schedule();
			sort( $this->ids );
			$count = count( $this->ids );
			$each  = $count > 20 ? $this->usual_bytes() : 1;

			$this->is_too_much_to_read = $count > self::MOST_POSTS || $count * $each > self::MOST_BYTES;
			$this->last_skimmed        = $this->ids[ intdiv( self::SKIMMED_BYTES, $each ) ] ?? PHP_INT_MAX;
		}
	}

	/** By a sample, as each text is read for its length. Without HEX, SQLite would count characters. */
	private function usual_bytes(): int {
		$sample = array_column( array_chunk( $this->ids, 1 + intdiv( count( $this->ids ), 30 ) ), 0 );
		$sql    = 'SELECT AVG(LENGTH(HEX(post_content))) / 2 + 1 FROM ' . Database::wpdb()->posts . ' WHERE ID IN ';
		return max( 1, Database::numbers( $sql . Database::ids( $sample ) )[0] );
	}
}
