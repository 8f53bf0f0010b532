<?php
declare( strict_types=1 );

use PHPUnit\Framework\TestCase;
use WebMCPLab\Shop\Cart\Saving\Merge;

// phpcs:disable WordPress.WP.AlternativeFunctions -- The numbers must come from a seed.

final class MergeTest extends TestCase {
	private function session( array $quantities, array $more = array() ): array {
		$lines = array();
		foreach ( array_filter( $quantities ) as $key => $quantity ) {
			$lines[ $key ] = compact( 'key', 'quantity' ) + array( 'line_total' => mt_rand( 1, 3 ) );
		}
		return array_map( 'maybe_serialize', array_filter( array( 'cart' => $lines ) + $more ) );
	}

	private function quantities( array $session ): array {
		return array_column( (array) maybe_unserialize( $session['cart'] ?? array() ), 'quantity', 'key' );
	}

	private function merged( array $base, array $mine, array $theirs, array $asked = array() ): array {
		$sessions = array_map( array( $this, 'session' ), array( $base, $mine, $theirs ) );
		return $this->quantities( Merge::sessions( $sessions[0], $sessions[1], $sessions[2], $asked ) );
	}

	private function random_cart( int $most ): array {
		return array_map( static fn () => mt_rand( 0, $most ), array_flip( array( 'a', 'b', 'c' ) ) );
	}

	private function sum( array ...$carts ): array {
		return array_map( 'array_sum', array_merge_recursive( ...$carts ) );
	}

	private function record_of_add( array $old, array $added ): array {
		$changes = array();
		foreach ( array_filter( $added ) as $key => $quantity ) {
			$changes[] = array(
				'key'   => $key,
				'from'  => $old[ $key ],
				'to'    => $old[ $key ] + $quantity,
				'cause' => 'asked',
			);
		}
		$outcome = compact( 'changes' ) + array( 'added' => array_sum( $added ) );
		return array( 'webmcp_lab_ledger' => array( 'operations' => array( 'o1' => $outcome ) ) );
	}

	public function test_a_request_that_only_reprices_leaves_the_newer_quantities(): void {
		mt_srand( 28 );
		for ( $case = 0; $case < 500; $case++ ) {
			list( $old, $new ) = array( $this->random_cart( 3 ), $this->random_cart( 3 ) );

			$this->assertEquals( array_filter( $new ), $this->merged( $old, $old, $new ) );
		}
	}

	public function test_adds_from_both_sides_all_count(): void {
		mt_srand( 28 );
		for ( $case = 0; $case < 500; $case++ ) {
			list( $old, $mine, $theirs ) = array_map( array( $this, 'random_cart' ), array( 2, 2, 2 ) );

			$merged = Merge::sessions(
				$this->session( $old ),
				$this->session( $this->sum( $old, $mine ) ),
				$this->session( $this->sum( $old, $theirs ), $this->record_of_add( $old, $theirs ) ),
				array_keys( array_filter( $mine ) )
			);
			$this->assertEquals( array_filter( $this->sum( $old, $mine, $theirs ) ), $this->quantities( $merged ) );
		}
	}

	public function test_an_order_takes_only_what_it_held_and_a_gift_is_given_once(): void {
		$this->assertSame( array( 'a' => 1 ), $this->merged( array( 'a' => 2 ), array(), array( 'a' => 3 ) ) );

		$gift = array( 'gift' => 1 );
		$this->assertSame( $gift, $this->merged( array(), $gift, $gift, array( 'gift' ) ) );
	}

	public function test_lists_and_records_keep_both_sides_and_totals_are_left_to_woocommerce(): void {
		$session = fn ( array $coupons, array $customer, int $total ): array => $this->session(
			array(),
			array(
				'applied_coupons' => $coupons,
				'customer'        => array_combine( array( 'city', 'phone' ), $customer ),
				'cart_totals'     => compact( 'total' ),
			)
		);
		$merged  = Merge::sessions(
			$session( array( 'old' ), array( '', '' ), 1 ),
			$session( array( 'mine' ), array( '台北', '' ), 2 ),
			$session( array( 'old', 'theirs' ), array( '', '0912' ), 3 ),
			array()
		);
		$wanted  = $session( array( 'theirs', 'mine' ), array( '台北', '0912' ), 0 );
		unset( $wanted['cart_totals'] );
		$this->assertSame( $wanted, $merged );
	}
}
