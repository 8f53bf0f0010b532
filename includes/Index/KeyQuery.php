<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;

/** Turns the tests for a search's words into one query of the index. */
final class KeyQuery {
	/** Where some word is this rare, a far more common one is left to the live check. */
	private const RARE   = 1000;
	private const COMMON = 10000;

	/** @var array<string, int> By test, up to a little over COMMON. */
	private array $counts = array();

	/**
	 * @param list<list<list<string>>> $terms   From Keys::tests_for().
	 * @param string[]                 $options Further tests that a post must meet.
	 * @return ?string Selects `id`, and at least how many terms are `not_in_title` and `only_in_prose`. Null for no
	 *     post.
	 */
	public function select( array $terms, array $options ): ?string {
		$groups = array();
		$rarest = PHP_INT_MAX;
		foreach ( array_merge(
			$terms,
			array_map( static fn ( string $test ): array => array( array( $test ) ), $options )
		) as $ways ) {
			$sizes = array_filter( array_map( array( $this, 'count_rarest' ), $ways ) );
			if ( ! $sizes ) {
				return null;
			}
			$groups[] = array_intersect_key( $ways, $sizes );
			$rarest   = min( $rarest, array_sum( $sizes ) );
		}

		$used    = array_keys(
			array_filter(
				$this->counts,
				static fn ( int $count ): bool => $count && ( $rarest > self::RARE || $count <= self::COMMON )
			)
		);
		$used    = array_values( array_intersect( $used, array_merge( ...array_merge( ...$groups ) ) ) );
		$columns = array_map(
			static fn ( string $test, int $number ): string => "MIN(CASE WHEN $test THEN place ELSE 9 END) AS k$number",
			$used,
			array_keys( $used )
		);
		$numbers = array_flip( $used );
		$found   = static function ( array $ways, int $place ) use ( $numbers ): string {
			$meets = static fn ( string $test ): string => isset( $numbers[ $test ] )
				? "k{$numbers[ $test ]} <= $place"
				: '1 = 1';
			return '(' . implode(
				' OR ',
				array_map(
					static fn ( array $tests ): string => implode( ' AND ', array_map( $meets, $tests ) ),
					$ways
				)
			) . ')';
		};
		$lacking = static fn ( int $place ): string => implode(
			' + ',
			array(
				'0',
				...array_map(
					static fn ( array $ways ): string => "(CASE WHEN {$found( $ways, $place )} THEN 0 ELSE 1 END)",
					array_slice( $groups, 0, count( $terms ) )
				),
			)
		);

		// With a bare column in GROUP BY, the database would walk the whole table by its other index.
		return "SELECT id, {$lacking( Keys::TITLE )} AS not_in_title, {$lacking( Keys::LABEL )} AS only_in_prose
			FROM (SELECT object_id + 0 AS id, " . implode( ', ', $columns ) . ' FROM ' . Table::name() . '
			WHERE ' . implode( ' OR ', $used ) . ' GROUP BY object_id + 0) grouped
			WHERE ' . implode(
				' AND ',
				array_map(
					static fn ( array $ways ): string => $found(
						$ways,
						Keys::PROSE
					),
					$groups
				)
			);
	}

	/** @param string[] $tests */
	private function count_rarest( array $tests ): int {
		$rarest = PHP_INT_MAX;
		foreach ( $tests as $test ) {
			if ( $rarest ) {
				$rows                    = 'SELECT 1 AS one FROM ' . Table::name() . " WHERE $test LIMIT "
					. ( self::COMMON + 1 );
				$this->counts[ $test ] ??= (int) Database::rows( "SELECT COUNT(*) FROM ($rows) found" )[0][0];
				$rarest                  = min( $rarest, $this->counts[ $test ] );
			}
		}
		return $rarest;
	}
}
