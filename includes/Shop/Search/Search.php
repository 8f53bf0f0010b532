<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Index\Depth;
use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Pricer;
use WebMCPLab\Visitor\Listed;
use WebMCPLab\Visitor\ShownWords;

/**
 * Runs a product search. Few candidates are all read. Many are read in the database's order,
 * until no later one can reach the page.
 *
 * @phpstan-import-type Row from Ranking
 * @phpstan-type Page array{
 *     total: int, products: list<Row>, quoted: array<int, float>, totalIsEstimate?: true, incomplete?: true
 * }
 */
final class Search {
	/** Up to this many candidates, all are read and the total is exact. */
	public const MOST_COUNTED = 1000;
	/** How many of more are read beyond the page, where plugins set the prices and the database's order is a guess. */
	private const MOST_GUESSED = 60;
	/** Of more, those that cannot reach the page are counted without their prices. */
	private const MOST_PRICED = 200;

	public Ranking $ranking;
	/** Candidates that were not read, as they could not reach the page. */
	private int $unread            = 0;
	private bool $may_lack_results = false;

	private Criteria $criteria;
	private Candidates $candidates;
	private ShownWords $shown;
	private HitReader $reader;
	/** @var ?callable(Hit): void */
	private $on_hit;
	/** @param ?callable(Hit): void $on_hit */
	public function __construct( Criteria $criteria, Ranking $ranking, Pricer $pricer, ?callable $on_hit = null ) {
		$categories       = new Categories();
		$this->criteria   = $criteria;
		$this->ranking    = $ranking;
		$this->on_hit     = $on_hit;
		$this->candidates = new Candidates( $criteria, $categories );
		$this->shown      = new ShownWords( $this->candidates->lookup->translated );
		$this->reader     = new HitReader( new Matcher( $criteria, $categories, $this->shown ), $pricer );

		$first = $this->candidates->to_read_first();
		// Where the lookup table would only order the index's matches, one query does for few and for many.
		$goes_direct = $criteria->keyword && $this->candidates->lookup->from && ! $this->candidates->is_narrowed()
			&& ! $pricer->reads_all_live();
		// Past a few, bounds are left to the lookup table, unless a plugin's prices or product types may belie it.
		$is_table_sure = $criteria->keyword && $this->candidates->is_narrowed()
			&& ! $pricer->reads_all_live() && ! PluginHooks::exist( 'product_type_selector' );
		$most          = $is_table_sure ? self::MOST_PRICED : self::MOST_COUNTED;
		$some          = $goes_direct ? array() : $this->candidates->any( $most + 1 );
		if ( ! $goes_direct && count( $some ) <= $most ) {
			$this->read( array_unique( array_merge( $first, array_keys( $some, false, true ) ) ) );
			$this->read_mentions( array_diff( array_keys( $some, true, true ), $first ) );
		} else {
			$this->read( $first );
			$this->read_in_order(
				$first,
				$pricer->reads_all_live() ? array_slice( array_keys( $some ), 0, 3 ) : array()
			);
		}
		$this->may_lack_results = $this->may_lack_results || $this->reader->ran_out || $this->shown->ran_out
			|| ! $this->candidates->lookup->is_complete;
	}

	/** @return Page */
	public static function page( Criteria $criteria, Order $order, int $limit, int $page ): array {
		$search = new self( $criteria, new Ranking( $order, $limit, $page ), new Pricer() );
		// If a price about to be shown proves the lookup table wrong, the table is not to be believed at all.
		if ( ! Pricer::confirm( $search->ranking->offers() ) ) {
			$search = new self( $criteria, new Ranking( $order, $limit, $page ), new Pricer( true ) );
		}
		return array(
			'total'    => $search->total(),
			'products' => $search->ranking->rows(),
			'quoted'   => $search->ranking->quoted_prices(),
		) + array_filter(
			array(
				'totalIsEstimate' => ! $search->is_total_exact(),
				'incomplete'      => $search->may_lack_results,
			)
		);
	}

	public static function finds( Keyword $keyword ): bool {
		$criteria          = new Criteria();
		$criteria->keyword = $keyword;
		return self::page( $criteria, new Order( 'relevance' ), 1, 1 )['total'] > 0;
	}

	/** Unread candidates are not counted where that could tell of a hidden word or price. */
	public function total(): int {
		$could_tell = ( $this->criteria->keyword && $this->shown->may_be_hidden )
			|| ( $this->criteria->asks_for_price() && Pricer::plugins_set_prices() );
		return $this->ranking->count() + $this->reader->counted
			+ ( $could_tell || ! $this->ranking->count() ? 0 : $this->unread );
	}

	public function is_total_exact(): bool {
		$criteria   = $this->criteria;
		$needs_read = $criteria->keyword || $criteria->options() || $criteria->asks_for_price() || $criteria->in_stock
			|| ! $this->candidates->is_count_exact
			|| Listed::may_drop() || PluginHooks::exist( 'woocommerce_product_is_visible' );
		return $this->unread ? ! $needs_read : ! $this->may_lack_results;
	}

	/**
	 * @param int[] $done   Products that have been read already.
	 * @param int[] $sample Given where plugins set the prices.
	 */
	private function read_in_order( array $done, array $sample ): void {
		$scale    = $sample ? PriceScale::of_sample( $sample ) : PriceScale::of_taxes();
		$order    = $this->ranking->order;
		$is_guess = $sample && ( $order->is_by_price() || $this->criteria->asks_for_price() );
		$depth    = min( $this->ranking->depth(), Depth::MOST_RESULTS );
		if ( ! $scale ) {
			$this->candidates->ignore_prices();
		}
		list( $rows, $count ) = $this->candidates->in_order(
			$scale || ! $order->is_by_price() ? $order : new Order( 'newest' ),
			$scale ?? PriceScale::of_taxes(),
			$depth + ( $is_guess ? self::MOST_GUESSED : self::MOST_COUNTED )
		);
		$this->ranking->require_reachable( $count );

		$this->unread           = $count;
		$this->may_lack_results = $is_guess || count( $rows ) < $count;
		$few                    = min( 80, max( 0, $depth ) + 15 );
		$may_count              = $count > self::MOST_PRICED && ! $sample && ! $this->on_hit
			&& ! $this->candidates->is_narrowed();
		for ( $at = 0; isset( $rows[ $at ] ); $at += count( $chunk ) ) {
			$may_stop   = ! $is_guess && ( $count > self::MOST_COUNTED || $this->shown->are_too_long( $count ) );
			$chunk      = array_slice( $rows, $at, $may_stop || ( $rows[ $at ][1] && ! $at ) ? $few : 80 );
			$is_settled = ( $may_stop || $may_count )
				&& $this->ranking->is_settled_before( $order->lowest_key_from( $chunk[0] ) );
			if ( $may_stop && $is_settled ) {
				$this->may_lack_results = false;
				return;
			}
			$this->reader->only_counts = $is_settled;

			$this->unread -= count( $chunk );
			$this->read( array_diff( array_map( 'intval', array_column( $chunk, 0 ) ), $done ) );
		}
	}

	/** @param int[] $ids Long texts are not read only to be counted. */
	private function read_mentions( array $ids ): void {
		$this->unread = count( $ids );
		foreach ( array_chunk( $ids, 80 ) as $chunk ) {
			if (
				$this->shown->are_too_long( count( $ids ) ) && $this->ranking->is_settled_before( Order::FIRST_MENTION )
			) {
				return;
			}
			$this->unread -= count( $chunk );
			$this->read( $chunk );
		}
	}

	/** @param int[] $ids */
	private function read( array $ids ): void {
		$keyword = $this->criteria->keyword;
		foreach ( $this->reader->read( $ids ) as $hit ) {
			$listing  = $hit->listing;
			$is_named = $keyword && ( $keyword->equals( $listing->name ) || $keyword->equals( $listing->sku ) );
			// A SKU without a digit may be an ordinary word.
			$hit->is_coded = $is_named && $keyword->equals( $listing->sku ) && preg_match( '/\d/', $listing->sku );
			$this->ranking->add( $hit, $is_named );
			if ( $this->on_hit ) {
				( $this->on_hit )( $hit );
			}
		}
	}
}
