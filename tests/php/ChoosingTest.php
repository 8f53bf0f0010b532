<?php
declare( strict_types=1 );

use PHPUnit\Framework\TestCase;
use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Cart\Chooser;
use WebMCPLab\Shop\Catalog\Attribute;
use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Listing;
use WebMCPLab\Shop\Catalog\Offer;
use WebMCPLab\Shop\Catalog\Overlaps;
use WebMCPLab\Shop\Search\Order;
use WebMCPLab\Shop\Search\Ranking;

// phpcs:disable WordPress.WP.AlternativeFunctions -- The numbers must come from a seed.

/** The choice of a variation, and of the products on a page of results. */
final class ChoosingTest extends TestCase {
	private const VALUES = array(
		'Color' => array( 'Red', 'Blue' ),
		'Size'  => array( 'S', 'M', 'L' ),
	);

	protected function setUp(): void {
		if ( ! function_exists( 'WC' ) ) {
			$this->markTestSkipped( 'needs woocommerce' );
		}
		mt_srand( 28 );
	}

	private function offer( int $id, float $price ): Offer {
		$offer               = new Offer( $id );
		$offer->stored_price = $price;
		$offer->price        = $price;
		$offer->in_stock     = true;
		return $offer;
	}

	/** Up to six variations, each with a value or "any" for each attribute. */
	private function random_product(): Listing {
		$listing           = new Listing();
		$listing->variable = true;
		foreach ( self::VALUES as $name => $values ) {
			$listing->attributes[ $name ] = new Attribute( $name, $name, true, array_combine( $values, $values ) );
		}
		foreach ( range( 1, mt_rand( 1, 6 ) ) as $number ) {
			$offer             = $this->offer( 900000 + $number, 10 );
			$offer->options    = array_filter(
				array_map( static fn ( $values ) => $values[ mt_rand( 0, count( $values ) ) ] ?? null, self::VALUES )
			);
			$listing->offers[] = $offer;
		}
		return $listing;
	}

	/** The variation's id, or the failure's code. */
	private function choose( Listing $listing, array $said ) {
		try {
			$options = array_map(
				static fn ( $name, $value ) => compact( 'name', 'value' ),
				array_keys( $said ),
				$said
			);
			return ( new Chooser( $listing, $options ) )->choose_offer( 0 )->id;
		} catch ( Failure $failure ) {
			return $failure->to_array()['code'];
		}
	}

	public function test_an_add_and_a_search_take_the_first_variation_that_fits_as_the_page_does(): void {
		for ( $case = 0; $case < 300; $case++ ) {
			$listing = $this->random_product();
			$said    = array_map( static fn ( $values ) => $values[ array_rand( $values ) ], self::VALUES );
			$fitting = static fn ( $offers ) => array_column(
				array_filter( $offers, static fn ( $offer ) => ! array_diff_assoc( $offer->options, $said ) ),
				'id'
			);
			$first   = array_slice( $fitting( $listing->offers ), 0, 1 );

			$this->assertSame( $first, $fitting( Overlaps::resolved( $listing ) ) );
			$this->assertSame(
				$first[0] ?? 'no_such_variation',
				$this->choose( $listing, array_map( 'strtolower', $said ) )
			);
		}
	}

	public function test_an_open_choice_is_never_guessed(): void {
		$listing         = $this->random_product();
		$listing->offers = array( $this->offer( 900001, 10 ) );
		$this->assertSame( 'choice_needed', $this->choose( $listing, array( 'Size' => 'Ｍ號' ) ) );
		$this->assertSame( 'invalid_option', $this->choose( $listing, array( 'Size' => 'XL' ) ) );
	}

	public function test_the_pages_of_a_ranking_are_the_whole_order_cut_up(): void {
		$hits = array();
		foreach ( range( 1, 200 ) as $id ) {
			$listing               = new Listing();
			$listing->id           = $id;
			$listing->name         = "P$id";
			$listing->date         = '2026-01-01';
			$listing->sales        = 0;
			$listing->rating       = 0.0;
			$listing->rating_count = 0;
			$listing->offers       = array( $this->offer( $id, mt_rand( 1, 20 ) ) );
			$hit                   = new Hit( $listing );
			$hit->mention_only     = 0 === mt_rand( 0, 4 );
			$hits[ $id ]           = $hit;
		}
		$expected = $hits;
		uasort(
			$expected,
			static fn ( $a, $b ) => array(
				$a->mention_only,
				$a->offers[0]->price,
				$a->listing->id,
			) <=> array( $b->mention_only, $b->offers[0]->price, $b->listing->id )
		);
		$named = array_key_last( $expected );

		$found = array();
		foreach ( range( 1, 29 ) as $page ) {
			$ranking = new Ranking( new Order( 'price_asc' ), 7, $page );
			shuffle( $hits );
			array_map( static fn ( $hit ) => $ranking->add( $hit, $hit->listing->id === $named ), $hits );
			$found += array_column( $ranking->rows(), 'id', 'position' );
		}
		$this->assertSame( array( $named, ...array_slice( array_keys( $expected ), 0, -1 ) ), array_values( $found ) );
		$this->assertSame( range( 1, 200 ), array_keys( $found ) );
	}
}
