<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Visitor\PageText;

/** Which posts may have a search's words: those that the index names, and those that it cannot speak for. */
final class Lookup {
	private const MOST_SUPPLIED = 1000;

	/** Tables that give `p`, the posts, and `k` as KeyQuery selects it. Null if the index names no post. */
	public ?string $from = null;
	/** Keeps the published posts of the types, and leaves out the unindexed. */
	public string $where;
	/** @var int[] To be read one by one. */
	public array $unindexed = array();
	/** @var int[] Those whose translation may have the words. */
	public array $translated = array();
	/** @var int[] Those whose title or SKU may be the keyword. */
	public array $named = array();
	/** False if some unindexed posts were left out. */
	public bool $is_complete = true;



	/**
	 * @param string[] $post_types
	 * @param string[] $options    The meanings of a colour and a size.
	 */
	public function __construct( array $post_types, ?Keyword $keyword, array $options = array() ) {
		$posts       = Database::wpdb()->posts;
		$this->where = self::is_published( $post_types );
		$options     = PageText::is_translated() ? array() : $options;
		if ( ! $keyword && ! $options ) {
			$this->from = "$posts p";
			return;
		}

		/**
		 * Lets a search engine name the posts that may match, in place of the index. Each is still checked and read
		 * live.
		 *
		 * @param ?int[]   $ids        Null leaves it to the index. The first 1,000 are used.
		 * @param string   $keyword    As the shopper typed it.
		 * @param string[] $post_types What is being searched.
		 */
		$supplied = $keyword
			? apply_filters( 'webmcp_lab_search_candidates', null, $keyword->text, $post_types )
			: null;
		if ( is_array( $supplied ) ) {
			$this->unindexed   = array_slice( wp_parse_id_list( $supplied ), 0, self::MOST_SUPPLIED );
			$this->is_complete = count( $supplied ) <= self::MOST_SUPPLIED;
			return;
		}

		$trusted = $this->list_unindexed( $keyword, in_array( 'product', $post_types, true ) );
		if ( $keyword && PageText::is_translated() ) {
			$this->list_translated( $keyword );
		}
		if ( $trusted ) {
			$this->ask_index( $keyword, $options, $trusted );
		}
	}

	/** @return string The test on `p` for the posts that the index may speak for. Empty if there are none. */
	private function list_unindexed( ?Keyword $keyword, bool $has_codes ): string {
		$unindexed = new Unindexed( $this->where );
		$trusted   = $unindexed->trusted;
		$skims     = $keyword && $unindexed->is_too_much_to_read;
		$others    = $this->where . ( $trusted ? " AND NOT ($trusted)" : '' );
		$ids       = $skims
			? ( new Skim( $keyword ) )->ids( $others, $has_codes, $unindexed->last_skimmed )
			: $unindexed->ids;

		$this->unindexed   = array_slice( $ids, 0, Unindexed::MOST_POSTS );
		$this->is_complete = ! $skims && count( $ids ) <= Unindexed::MOST_POSTS;
		// Rows that are out of date, as while the index is replaced, still find more than none.
		return $skims && $trusted ? '1 = 1' : $trusted;
	}

	private function list_translated( Keyword $keyword ): void {
		foreach ( array_slice( $keyword->terms, 0, Keyword::MOST_LOOKED_UP ) as $term ) {
			array_push( $this->translated, ...PageText::ids_translated_with( $keyword->typed_form( $term ) ) );
		}
		$this->unindexed = array_values( array_unique( array_merge( $this->unindexed, $this->translated ) ) );
	}

	/** @param string[] $options */
	private function ask_index( ?Keyword $keyword, array $options, string $trusted ): void {
		$query   = new KeyQuery();
		$test    = static fn ( string $meaning ): string => KeyTests::is_one_of( Keys::OPTION . $meaning );
		$place   = PageText::plugins_change_text() ? Keys::FIELD : Keys::PROSE;
		$matches = $query->select( $keyword, array_map( $test, $options ), $place );

		$this->is_complete = $this->is_complete && $query->is_complete;
		if ( ! $matches ) {
			return;
		}
		$posts        = Database::wpdb()->posts;
		$this->from   = "($matches) k " . Database::join_in_order() . " $posts p ON p.ID = k.id";
		$this->where .= " AND $trusted";
		if ( $this->translated ) {
			// This only keeps an estimate from counting them twice, so a long list may be cut.
			$this->where .= ' AND p.ID NOT IN ' . Database::ids( array_slice( $this->translated, 0, 300 ) );
		}
		if ( $keyword ) {
			$is_named    = KeyTests::is_one_of( Keys::of_name( $keyword->text ) );
			$this->named = Database::numbers( 'SELECT object_id FROM ' . Table::name() . " WHERE $is_named LIMIT 20" );
		}
	}

	/**
	 * @param string[] $post_types
	 * @param bool     $by_id      Whether the query has a test of ids, which should lead.
	 */
	public static function is_published( array $post_types, bool $by_id = false ): string {
		$p = ( $by_id ? Database::without_index() : '' ) . 'p';
		return "$p.post_type IN ('" . implode( "','", $post_types ) . "') AND $p.post_status = 'publish'";
	}

}
