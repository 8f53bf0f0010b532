<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Base\Database;
use WebMCPLab\Index\Lookup;
use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\Vocabulary;
use WebMCPLab\Visitor\Access;

/** Asks the database which products are worth reading for a search. Each still has to pass Matcher. */
final class Candidates {
	public Lookup $lookup;
	/** False if in_order() may have counted a product twice. */
	public bool $is_count_exact = true;

	private Criteria $criteria;
	private string $listed = " AND p.post_password = ''";
	/** @var string[] A product must meet one. Each test has as many categories as fit in a statement. */
	private array $filed = array( '' );

	public function __construct( Criteria $criteria, Categories $categories ) {
		$options = array();
		foreach ( $criteria->options() as $kind => $said ) {
			$options[] = Vocabulary::meaning( $kind, $said );
		}
		$this->criteria = $criteria;
		$this->lookup   = new Lookup( array( 'product' ), $criteria->keyword, $options );

		if ( null !== $criteria->category ) {
			$parts       = Categories::select_filed( $categories->meant_by( $criteria->category ) );
			$this->filed = array_map( static fn ( string $select ): string => " AND p.ID IN ($select)", $parts );
		}
		$hiding = wc_get_product_visibility_term_ids()[ $criteria->excluding_term() ] ?? 0;
		$hidden = Categories::select_filed( array( $hiding ) )[0];
		// Most shops hide nothing, and the test would cost a look-up for each product.
		if ( Database::rows( "$hidden LIMIT 1" ) ) {
			$this->listed .= " AND p.ID NOT IN ($hidden)";
		}
	}

	/** @return int[] Those that are read whatever the order: the unindexed, and any that the keyword may name. */
	public function to_read_first(): array {
		$is_product = Lookup::is_published( array( 'product' ), true );

		$sql   = 'SELECT p.ID FROM ' . Database::wpdb()->posts . " p WHERE $is_product$this->listed";
		$ids   = array_unique( array_merge( $this->lookup->named, $this->lookup->unindexed ) );
		$found = array_map(
			static fn ( string $filed ): array => Database::rows_for( "$sql$filed AND p.ID IN", $ids ),
			$this->filed
		);
		return wp_parse_id_list( array_column( array_merge( ...$found ), 0 ) );
	}

	/** @return array<int, bool> By id, whether it is a mere mention. Prices and stock do not narrow them. */
	public function any( int $most ): array {
		$mention = $this->criteria->keyword ? 'k.only_in_prose' : '0';
		$sql     = "SELECT p.ID, $mention FROM {$this->lookup->from} WHERE {$this->lookup->where}$this->listed";
		$found   = array();
		foreach ( $this->lookup->from ? $this->filed : array() as $filed ) {
			$rows = count( $found ) < $most ? Database::rows( "$sql$filed LIMIT $most" ) : array();
			foreach ( $rows as list( $id, $is_mention ) ) {
				$found[ (int) $id ] = (bool) $is_mention;
			}
		}
		return $found;
	}

	/**
	 * Narrowed and ordered by WooCommerce's lookup table, as the shop's own filters are.
	 *
	 * @return array{array<int, array<int, ?string>>, int} The first rows for Order, and how many there are in all.
	 */
	public function in_order( Order $order, PriceScale $scale, int $most ): array {
		list( $columns, $sorting ) = $order->select( $scale, null !== $this->criteria->keyword );

		$asked   = $this->criteria;
		$from    = $this->narrowed( $scale );
		$is_bare = ! $asked->keyword && ! $asked->options() && null === $asked->category && ! $this->is_narrowed();
		// Sorting a whole catalogue is slow, and the lookup table's index tells where its cheapest end.
		$edge  = $this->by_price( 'l.min_price' ) . ' LIMIT 1 OFFSET ' . Database::COUNTED_ROWS;
		$last  = $is_bare && $order->is_cheapest_first() ? Database::rows( $edge ) : array();
		$test  = ' AND (l.min_price IS NULL OR l.min_price <= %F)';
		$cheap = $last ? sprintf( $test, (float) $last[0][0] + 1 / $scale->lowest ) : '';
		$all   = $is_bare ? "FROM {$this->lookup->from} WHERE {$this->lookup->where}$this->listed" : $from;
		$read  = static fn ( string $filed, int $most ): array
			=> Database::first_rows( "SELECT $columns $from$filed$cheap ORDER BY $sorting", $all . $filed, $most );
		return isset( $this->filed[1] ) ? $this->merged( $read, $order, $most ) : $read( $this->filed[0], $most );
	}

	/**
	 * @param callable(string, int): array{array<int, array<int, ?string>>, int} $read
	 * @return array{array<int, array<int, ?string>>, int}
	 */
	private function merged( callable $read, Order $order, int $most ): array {
		$first  = array();
		$seen   = array();
		$unseen = 0;
		foreach ( $this->filed as $filed ) {
			list( $rows, $count ) = $read( $filed, Database::COUNTED_ROWS );

			$new     = array_diff_key( array_column( $rows, null, 0 ), $seen );
			$seen   += array_column( $rows, 0, 0 );
			$unseen += $count - count( $rows );
			$first   = array_merge( $first, array_slice( $new, 0, $most ) );
			usort(
				$first,
				static fn ( array $a, array $b ): int => $order->lowest_key_from( $a ) <=> $order->lowest_key_from( $b )
			);
			array_splice( $first, $most );
		}
		$this->is_count_exact = ! $unseen;
		return array( $first, count( $seen ) + $unseen );
	}

	public function is_narrowed(): bool {
		return $this->criteria->asks_for_price() || $this->criteria->in_stock || Access::hides_sold_out();
	}

	/** @return int[] For a search with no words. It walks the lookup table's index, and counts nothing. */
	public function cheapest( int $most ): array {
		return Database::numbers( $this->by_price( 'p.ID' ) . " LIMIT $most" );
	}

	/** For a shop that hides prices, which the choice of candidates must not depend on. */
	public function ignore_prices(): void {
		$this->criteria            = clone $this->criteria;
		$this->criteria->min_price = null;
		$this->criteria->max_price = null;
		$this->criteria->on_sale   = false;
	}

	private function by_price( string $column ): string {
		$wpdb = Database::wpdb();
		return "SELECT $column FROM {$wpdb->prefix}wc_product_meta_lookup l " . Database::join_in_order()
			. " $wpdb->posts p ON p.ID = l.product_id
			WHERE l.min_price > 0 AND {$this->lookup->where}$this->listed ORDER BY l.min_price";
	}

	private function narrowed( PriceScale $scale ): string {
		$wpdb     = Database::wpdb();
		$table    = "{$wpdb->prefix}wc_product_meta_lookup";
		$criteria = $this->criteria;
		$rounding = 0.5 / 10 ** wc_get_price_decimals();
		$tests    = array_filter(
			array(
				sprintf(
					'l.min_price <= %F',
					( (float) $criteria->max_price + $rounding ) / $scale->lowest
				)                                => null !== $criteria->max_price,
				sprintf(
					'l.max_price >= %F',
					( (float) $criteria->min_price - $rounding ) / $scale->highest
				)                                => null !== $criteria->min_price,
				"l.stock_status <> 'outofstock'" => $criteria->in_stock || Access::hides_sold_out(),
				"(l.onsale = 1 OR p.ID IN (SELECT v.post_parent FROM $table s JOIN $wpdb->posts v ON v.ID = s.product_id WHERE s.onsale = 1))"
					=> $criteria->on_sale,
			)
		);
		$join     = $criteria->keyword ? 'LEFT JOIN' : 'JOIN';
		$test     = implode( ' AND ', array_keys( $tests ) );
		// An importer may have left a product without its row.
		$test = $test && $criteria->keyword ? "(l.product_id IS NULL OR $test)" : $test;
		return "FROM {$this->lookup->from} $join $table l ON l.product_id = p.ID
			WHERE {$this->lookup->where}$this->listed" . ( $test ? " AND $test" : '' );
	}
}
