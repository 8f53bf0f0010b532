<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Index\Depth;
use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Offer;

/**
 * Puts hits in order, and keeps no more of them than the wanted page needs.
 *
 * @phpstan-type Row array{
 *     position?: int, id: int, name: string, price: ?float, inStock: bool, regularPrice?: float,
 *     rating?: array{average: float, count: int}, hasOptions?: true, looseMatch?: true, mentionOnly?: true,
 *     variationId?: int, options?: array<string, string>
 * }
 * @phpstan-type Entry array{key: array{int, float, int}, offer: ?Offer, quoted: array<int, float>, row: Row}
 */
final class Ranking {
	public Order $order;

	private int $limit;
	private int $page;
	private int $count = 0;
	/** @var list<Entry> */
	private array $best = array();
	/** @var ?Entry */
	private ?array $named = null;

	public function __construct( Order $order, int $limit, int $page ) {
		$this->order = $order;
		$this->limit = $limit;
		$this->page  = $page;
	}

	/** @param bool $is_named Whether the keyword is the product's very name or SKU. */
	public function add( Hit $hit, bool $is_named ): void {
		$listing = $hit->listing;
		$rating  = array(
			'average' => round( $listing->rating, 2 ),
			'count'   => $listing->rating_count,
		);
		$entry   = array(
			'key'    => $this->order->key_of( $hit ),
			'offer'  => $hit->cheapest(),
			'quoted' => $hit->quoted_prices(),
			'row'    => array(
				'id'   => $listing->id,
				'name' => $listing->name,
			) + $hit->quote() + array_filter(
				array(
					'rating'      => $this->order->is_by_rating() && $listing->rating_count ? $rating : null,
					'hasOptions'  => $listing->variable,
					'looseMatch'  => $hit->is_loose,
					'mentionOnly' => $hit->mention_only,
				)
			) + $hit->only_variation(),
		);
		if ( $is_named && ( ! $this->named || $entry['key'] < $this->named['key'] ) ) {
			$this->named = $entry;
		}
		$this->best[] = $entry;
		++$this->count;
		if ( count( $this->best ) > 2 * $this->depth() + 50 ) {
			$this->trim();
		}
	}

	public function count(): int {
		return $this->count;
	}

	/** How many hits there are up to the end of the page. */
	public function depth(): int {
		return $this->page * $this->limit;
	}

	public function require_reachable( int $candidates ): void {
		Depth::require_within( $this->page, $this->limit, $candidates );
	}

	/**
	 * @param array{int, float, int} $key Whether hits from this key on can change neither the page nor that there is a
	 *     next.
	 */
	public function is_settled_before( array $key ): bool {
		$this->trim();
		return $this->count > $this->depth() && $this->best[ $this->depth() - 1 ]['key'] < $key;
	}

	/** @return Offer[] Those whose prices the page quotes. */
	public function offers(): array {
		return array_filter( array_column( $this->entries(), 'offer' ) );
	}

	/** @return array<int, float> By offer. */
	public function quoted_prices(): array {
		return array_replace( array(), ...array_column( $this->entries(), 'quoted' ) );
	}

	/** @return list<Row> */
	public function rows(): array {
		$rows = array();
		foreach ( $this->entries() as $place => list( 'row' => $row, 'offer' => $offer ) ) {
			$rows[] = array( 'position' => $this->depth() - $this->limit + $place + 1 ) + $row
				+ array_filter( array( 'regularPrice' => $offer->regular_price ?? null ) );
		}
		return $rows;
	}

	/** @return list<Entry> */
	private function entries(): array {
		$this->trim();
		$entries = $this->best;
		// A product asked for by its name must be on the first page, however many are cheaper.
		if ( $this->named && ! in_array( $this->named, array_slice( $entries, 0, $this->limit ), true ) ) {
			$entries = array(
				$this->named,
				...array_filter( $entries, fn ( array $entry ): bool => $entry !== $this->named ),
			);
		}
		return array_slice( $entries, $this->depth() - $this->limit, $this->limit );
	}

	private function trim(): void {
		usort( $this->best, static fn ( array $a, array $b ): int => $a['key'] <=> $b['key'] );
		array_splice( $this->best, $this->depth() );
	}
}
