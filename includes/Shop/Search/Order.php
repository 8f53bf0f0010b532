<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Shop\Catalog\Hit;

/** One of the orders that a search can be in: a number for each hit, and the SQL for a number that is never higher. */
final class Order {
	/** No mention has a lower key. */
	public const FIRST_MENTION = array( 2, -INF, 0 );

	/** More than any title's length, or any count of ratings. */
	private const STEP = 1000000;

	private string $name;

	public function __construct( string $name ) {
		$this->name = $name;
	}

	public function is_by_price(): bool {
		return str_starts_with( $this->name, 'price' );
	}

	public function is_cheapest_first(): bool {
		return 'price_asc' === $this->name;
	}

	public function is_by_rating(): bool {
		return 'rating' === $this->name;
	}

	/** @return array{int, float, int} Lower comes first. */
	public function key_of( Hit $hit ): array {
		$listing = $hit->listing;
		$price   = $hit->cheapest()->price ?? null;
		$values  = array(
			'price_asc'  => $price ?? INF,
			'price_desc' => null === $price ? INF : -$price,
			'newest'     => - (float) strtotime( $listing->date ),
			'popular'    => -$listing->sales,
			'rating'     => -round( $listing->rating * 100 ) * self::STEP - $listing->rating_count,
			// The fewer other words a title has, the more it is about the keyword.
			'relevance'  => $hit->words_not_in_title * self::STEP + mb_strlen( $listing->name ),
		);
		$tier    = $hit->mention_only ? 2 : (int) $hit->is_loose;
		return $this->key(
			$hit->is_coded ? -1 : $tier,
			(float) $values[ $this->name ],
			$listing->id
		);
	}

	/**
	 * @param array<int, ?string> $row The columns that select() names.
	 * @return array{int, float, int} No product from this row on has a lower key.
	 */
	public function lowest_key_from( array $row ): array {
		$value = 'newest' === $this->name ? - (float) strtotime( (string) $row[2] ) : (float) $row[2];
		return $this->key( (int) $row[1], $value, (int) $row[0] );
	}

	/** @return array{string, string} The columns to select, and their order. */
	public function select( PriceScale $scale, bool $has_keyword ): array {
		$decimals = wc_get_price_decimals();
		$values   = array(
			'price_asc'  => sprintf( 'ROUND(l.min_price * %F, %d)', $scale->lowest, $decimals ),
			'price_desc' => sprintf( '-ROUND(l.max_price * %F, %d)', $scale->highest, $decimals ),
			'newest'     => 'p.post_date_gmt',
			'popular'    => '-l.total_sales',
			'rating'     => '-ROUND(l.average_rating * 100) * ' . self::STEP . ' - l.rating_count',
			'relevance'  => ( $has_keyword ? 'k.not_in_title * ' . self::STEP . ' + ' : '' )
				. 'CHAR_LENGTH(p.post_title)',
		);
		$tier     = $has_keyword ? 'CASE WHEN k.only_in_prose > 0 THEN 2 WHEN k.loose > 0 THEN 1 ELSE 0 END' : '0';
		$turn     = 'newest' === $this->name ? ' DESC' : '';
		return array(
			"p.ID, $tier AS tier, {$values[ $this->name ]} AS sort_value",
			( $has_keyword ? 'tier, ' : '' ) . "sort_value$turn, p.ID$turn",
		);
	}

	/**
	 * @param int $tier A typed code comes first, then words as typed, then loose matches, then mentions.
	 * @return array{int, float, int}
	 */
	private function key( int $tier, float $value, int $id ): array {
		return array( $tier, $value, 'newest' === $this->name ? -$id : $id );
	}
}
