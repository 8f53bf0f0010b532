<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Keyword;

/**
 * Turns the tests for a search's words into one query of the index.
 *
 * @phpstan-import-type Ways from KeyTests
 */
final class KeyQuery {
	/** Where some word is this rare, a far more common one is left to the live check. */
	private const RARE   = 1000;
	private const COMMON = 10000;
	/** The search's other conditions need room too. */
	private const LONGEST = Database::LONGEST - 6000;

	/** False if a word has more forms than one statement can ask for. */
	public bool $is_complete = true;

	/** @var array<string, int> By test, up to a little over COMMON. */
	private array $counts      = array();
	private ?bool $has_stripes = null;

	/**
	 * @param string[] $options Further tests that a post must meet.
	 * @param int      $farthest The least prominent place that counts.
	 * @return ?string Selects `id`, and at least how many terms are `not_in_title`, `only_in_prose` and `loose`. Null
	 *                 for no post.
	 */
	public function select( ?Keyword $keyword, array $options, int $farthest ): ?string {
		$terms    = array_slice( $keyword ? KeyTests::of_terms( $keyword ) : array(), 0, Keyword::MOST_LOOKED_UP );
		$required = array();
		foreach ( array_merge(
			array_map( static fn ( string $test ): array => array( array( $test ) ), $options ),
			$terms
		) as $ways ) {
			$required[] = $this->possible( $ways );
			if ( ! end( $required ) ) {
				return null;
			}
		}
		$typed = array_map(
			array( $this, 'possible' ),
			array_slice( $keyword ? KeyTests::as_typed( $keyword ) : array(), 0, Keyword::MOST_LOOKED_UP )
		);
		while ( true ) {
			$sql = $this->query( $required, count( $options ), $typed, $farthest );
			if ( strlen( $sql ) <= self::LONGEST ) {
				return $sql;
			}
			// What is not asked here is left to the live check.
			if ( ! array_splice( $typed, 0 ) && ( count( $required ) === 1 || ! array_pop( $required ) ) ) {
				$required[0]       = array_slice( $required[0], 0, intdiv( count( $required[0] ), 2 ) );
				$this->is_complete = false;
			}
		}
	}

	/**
	 * @param Ways $ways
	 * @return Ways Those that some post may meet.
	 */
	private function possible( array $ways ): array {
		return array_values( array_filter( array_unique( $ways, SORT_REGULAR ), array( $this, 'count_rarest' ) ) );
	}

	/**
	 * @param list<Ways> $required The options, and then the terms.
	 * @param list<Ways> $typed
	 */
	private function query( array $required, int $options, array $typed, int $farthest ): string {
		list( $used, $where ) = $this->rows_to_read( $required, $typed );

		$columns = array_map(
			static fn ( string $test, int $number ): string => "MIN(CASE WHEN $test THEN place ELSE 9 END) AS k$number",
			$used,
			array_keys( $used )
		);
		$numbers = array_flip( $used );
		$found   = static function ( array $ways, int $place ) use ( $numbers ): string {
			$meets = static fn ( string $test ): string => isset(
				$numbers[ $test ]
			) ? "k{$numbers[ $test ]} <= $place" : '1 = 1';
			$all   = static fn ( array $tests ): string => implode( ' AND ', array_map( $meets, $tests ) );
			return '(' . ( $ways ? implode( ' OR ', array_map( $all, $ways ) ) : '1 = 0' ) . ')';
		};
		$lacking = static fn ( array $groups, int $place ): string => implode(
			' + ',
			array(
				'0',
				...array_map(
					static fn ( array $ways ): string => "(CASE WHEN {$found( $ways, $place )} THEN 0 ELSE 1 END)",
					$groups
				),
			)
		);
		$terms   = array_slice( $required, $options );

		// With a bare column in GROUP BY, the database would walk the whole table by its other index.
		return "SELECT id, {$lacking( $terms, Keys::TITLE )} AS not_in_title,
			{$lacking( $terms, Keys::LABEL )} AS only_in_prose,
			{$lacking( $typed, Keys::LABEL )} AS loose
			FROM (SELECT object_id + 0 AS id, " . implode( ', ', $columns ) . ' FROM ' . Table::name()
			. " WHERE $where GROUP BY object_id + 0) grouped WHERE "
			. implode(
				' AND ',
				array_map( static fn ( array $ways ): string => $found( $ways, $farthest ), $required )
			);
	}

	/**
	 * @param list<Ways> $required
	 * @param list<Ways> $typed
	 * @return array{list<string>, string} The tests that are asked, and the condition on the rows.
	 */
	private function rows_to_read( array $required, array $typed ): array {
		$size = fn ( array $ways ): int => array_sum( array_map( array( $this, 'count_rarest' ), $ways ) );
		usort( $required, static fn ( array $one, array $other ): int => $size( $one ) <=> $size( $other ) );

		$all    = array_unique( array_merge( ...array_merge( ...$required, ...$typed ) ) );
		$common = array_filter( $all, fn ( string $test ): bool => $this->counts[ $test ] > self::COMMON );
		$rarest = $size( $required[0] );
		$used   = array_values( $rarest > self::RARE ? $all : array_diff( $all, $common ) );
		$where  = implode( ' OR ', $used );
		if ( $common && $rarest > self::RARE && $rarest <= self::COMMON ) {
			// Grouping rows is slower than finding them, so only those of the rarest word's posts are grouped.
			$rare  = implode( ' OR ', array_diff( array_merge( ...$required[0] ), $common ) );
			$where = "($where) AND object_id + 0 IN (SELECT object_id + 0 FROM " . Table::name() . " WHERE $rare)";
		}
		return array( $used, $where );
	}

	/** @param string[] $tests */
	private function count_rarest( array $tests ): int {
		$rarest = PHP_INT_MAX;
		foreach ( $tests as $test ) {
			$rarest = $rarest ? min( $rarest, $this->counts[ $test ] ??= $this->count( $test ) ) : 0;
		}
		return $rarest;
	}

	private function count( string $test ): int {
		$count = static fn ( string $where, int $most ): int
			=> Database::numbers(
				'SELECT COUNT(*) FROM (SELECT 1 AS one FROM ' . Table::name() . " WHERE $where LIMIT $most) found"
			)[0];
		$quick = Stripes::unread( $test );
		if ( $quick !== $test ) {
			$this->has_stripes ??= (bool) $count( Stripes::ANY_OF_PAIRS, 1 );
		}
		// Lists that were not read must not make a word common.
		return $quick !== $test && $this->has_stripes
			? $count( $quick, self::RARE + 1 )
			: $count( $test, self::COMMON + 1 );
	}
}
