<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Listing;
use WebMCPLab\Shop\Catalog\Offer;

/** Puts hits in order, and keeps no more of them than the wanted page needs. */
final class Ranking {
	private string $order;
	private int $limit;
	private int $page;
	private int $total = 0;
	/** @var array<array{key: array<int, mixed>, offer: ?Offer, row: array<string, mixed>}> */
	private array $best = array();
	/** @var ?array{key: array<int, mixed>, offer: ?Offer, row: array<string, mixed>} */
	private ?array $named = null;

	public function __construct( string $order, int $limit, int $page ) {
		$this->order = $order;
		$this->limit = $limit;
		$this->page  = $page;
	}

	/** @param bool $named Whether the keyword is the product's very name or SKU. */
	public function add( Hit $hit, bool $named ): void {
		$listing = $hit->listing;
		$quote   = $hit->quote();
		$entry   = array(
			'key'   => array( $hit->mention_only, $this->sort_value( $listing, $quote['price'] ), 'newest' === $this->order ? -$listing->id : $listing->id ),
			'offer' => $hit->cheapest(),
			'row'   => array(
				'id'   => $listing->id,
				'name' => $listing->name,
			) + $quote + array_filter(
				array(
					'hasOptions'  => $listing->variable,
					'mentionOnly' => $hit->mention_only,
				)
			),
		);
		if ( $named && ( ! $this->named || $entry['key'] < $this->named['key'] ) ) {
			$this->named = $entry;
		}
		$this->best[] = $entry;
		++$this->total;
		if ( count( $this->best ) > 2 * $this->page * $this->limit + 50 ) {
			$this->trim();
		}
	}

	public function total(): int {
		return $this->total;
	}

	/** @return array<array{offer: ?Offer, row: array<string, mixed>}> */
	public function entries(): array {
		$this->trim();
		$entries = $this->best;
		// A product asked for by its name must be on the first page, however many are cheaper.
		if ( $this->named && ! in_array( $this->named, array_slice( $entries, 0, $this->limit ), true ) ) {
			$entries = array( $this->named, ...array_filter( $entries, fn ( array $entry ): bool => $entry !== $this->named ) );
		}
		$offset = ( $this->page - 1 ) * $this->limit;
		$page   = array_slice( $entries, $offset, $this->limit );
		foreach ( $page as $place => $entry ) {
			$page[ $place ]['row'] = array( 'position' => $offset + $place + 1 ) + $entry['row'];
		}
		return $page;
	}

	private function sort_value( Listing $listing, ?float $price ): float {
		switch ( $this->order ) {
			case 'newest':
				return - (float) strtotime( $listing->date );
			case 'popular':
				return -$listing->sales;
			case 'price_desc':
				return null === $price ? INF : -$price;
			default:
				return $price ?? INF;
		}
	}

	private function trim(): void {
		usort( $this->best, static fn ( array $a, array $b ): int => $a['key'] <=> $b['key'] );
		array_splice( $this->best, $this->page * $this->limit );
	}
}
