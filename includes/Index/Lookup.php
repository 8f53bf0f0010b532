<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\PageText;

/** Which posts may have a search's words: those that the index names, and those that it cannot speak for. */
final class Lookup {
	/** Past this many posts that wait to be indexed, only those with a word as it was typed are read. */
	public const MOST_UNINDEXED = 10000;
	private const MOST_TERMS    = 8;
	private const MOST_SUPPLIED = 1000;

	/** Tables that give `p`, the posts, and `k.not_in_title` and `k.only_in_prose`. Null if the index names no post. */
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

	private string $posts;

	/**
	 * @param string[] $post_types
	 * @param string[] $options    From Keys::test_option().
	 */
	public function __construct( array $post_types, ?Keyword $keyword, array $options = array() ) {
		$this->posts = Database::wpdb()->posts;
		$this->where = self::is_published( $post_types );
		$options     = PageText::is_translated() ? array() : $options;
		if ( ! $keyword && ! $options ) {
			$this->from = "$this->posts p";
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

		$trusted = $this->find_unindexed( $keyword );
		foreach (
			$keyword
			&& PageText::is_translated() ? array_slice( $keyword->terms, 0, self::MOST_TERMS ) : array() as $term
		) {
			$this->translated = array_merge(
				$this->translated,
				PageText::ids_translated_with( $keyword ? $keyword->typed_form( $term ) : '' )
			);
		}
		$this->unindexed = array_values( array_unique( array_merge( $this->unindexed, $this->translated ) ) );
		$terms           = $keyword ? array_slice( Keys::tests_for( $keyword ), 0, self::MOST_TERMS ) : array();
		$matches         = $trusted ? ( new KeyQuery() )->select( $terms, $options ) : null;
		if ( $matches ) {
			$this->from   = "($matches) k " . Database::join_in_order() . " $this->posts p ON p.ID = k.id";
			$this->where .= " AND $trusted"
				. ( $this->translated ? ' AND p.ID NOT IN ' . Database::ids( $this->translated ) : '' );
			$this->named  = $keyword
				? self::ids(
					'SELECT object_id FROM ' . Table::name() . ' WHERE ' . Keys::test_name( $keyword ) . ' LIMIT 20'
				)
				: array();
		}
	}

	/** @param string[] $post_types */
	public static function is_published( array $post_types ): string {
		return "p.post_type IN ('" . implode( "','", $post_types ) . "') AND p.post_status = 'publish'";
	}

	/** @return string The test for the posts that the index speaks for. Empty if there are none. */
	private function find_unindexed( ?Keyword $keyword ): string {
		$state   = Table::state();
		$waiting = $state ? Table::waiting_ids( 1 ) : null;
		$trusted = '';
		$others  = '1 = 1';
		if ( $state && null !== $waiting && ! $this->has_titles_by_language() ) {
			$trusted = "p.ID <= {$state['built_to']}"
				. ( $waiting ? ' AND p.ID NOT IN (' . Table::select_waiting() . ')' : '' );
			$others  = "p.ID > {$state['built_to']}";
		}

		$select = function ( string $test ) use ( $others, $waiting ): array {
			$rest = "$this->where AND $test LIMIT " . ( self::MOST_UNINDEXED + 1 );
			$ids  = self::ids( "SELECT p.ID FROM $this->posts p WHERE $others AND $rest" );
			return $waiting
				? array_merge(
					$ids,
					self::ids(
						"SELECT p.ID FROM $this->posts p WHERE p.ID IN (" . Table::select_waiting() . ") AND $rest"
					)
				)
				: $ids;
		};
		$ids    = $select( '1 = 1' );
		if ( $ids && ( $trusted || ! $state || null === $waiting ) ) {
			Builder::schedule();
		}
		if ( count( $ids ) > self::MOST_UNINDEXED ) {
			$this->is_complete = false;
			$ids               = $keyword ? $select( self::has_typed_word( $keyword ) ) : $ids;
		}
		$this->unindexed = array_slice( $ids, 0, self::MOST_UNINDEXED );
		return $trusted;
	}

	/**
	 * A plugin that translates titles as they are shown leaves the index without their words. A small site can do
	 * without.
	 */
	private function has_titles_by_language(): bool {
		return PluginHooks::exist( 'the_title' ) && Language::is_multilingual() && ! PageText::is_translated()
			&& ! Database::rows(
				"SELECT p.ID FROM $this->posts p WHERE $this->where LIMIT 1 OFFSET " . self::MOST_SUPPLIED
			);
	}

	private static function has_typed_word( Keyword $keyword ): string {
		$word = $keyword->terms ? $keyword->typed_form( $keyword->terms[0] ) : $keyword->text;
		$like = 'LIKE ' . Database::quote( '%' . Database::wpdb()->esc_like( Keyword::stem( $word ) ) . '%' );
		return "(p.post_title $like OR p.post_excerpt $like OR p.post_content $like)";
	}

	/** @return int[] */
	private static function ids( string $sql ): array {
		return array_map( 'intval', array_column( Database::rows( $sql ), 0 ) );
	}
}
