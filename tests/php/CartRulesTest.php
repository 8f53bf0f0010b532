<?php
declare( strict_types=1 );

use PHPUnit\Framework\TestCase;
use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Cart\Ledger;
use WebMCPLab\Shop\Cart\Quantity;
use WebMCPLab\Shop\Cart\Undo;

// phpcs:disable WordPress.WP.AlternativeFunctions -- The numbers must come from a seed.

final class CartRulesTest extends TestCase {
	protected function setUp(): void {
		mt_srand( 28 );
	}

	private function code_of( callable $step ): string {
		try {
			$step();
			return '';
		} catch ( Failure $failure ) {
			return $failure->to_array()['code'];
		}
	}

	public function test_an_operation_keeps_its_first_outcome_through_any_saves(): void {
		$ledger = new Ledger( null );
		$first  = array();
		for ( $step = 0; $step < 500; $step++ ) {
			$operation  = 'o' . mt_rand( 1, 25 );
			$is_applied = (bool) mt_rand( 0, 1 );
			$is_applied
				? $ledger->record( $operation, array( 'applied' => true ), array(), $step )
				: $ledger->bar( $operation );
			$first += array( $operation => $is_applied );
			$ledger = new Ledger( maybe_unserialize( maybe_serialize( $ledger->to_array() ) ) );
			$this->assertSame( $first[ $operation ], $ledger->outcome_of( $operation )['applied'] );
		}
	}

	public function test_a_request_id_outlasts_its_operation_and_is_tied_to_its_arguments(): void {
		$ledger = new Ledger( null );
		foreach ( range( 1, 100 ) as $number ) {
			$ledger->record( "o$number", array( 'applied' => true ), Ledger::request( "r$number", array( 101 ) ), 0 );
		}
		$this->assertNull( $ledger->outcome_of( 'o1' ) );
		$this->assertTrue( $ledger->has_seen( Ledger::request( 'r1', array( 101 ) ) ) );
		$this->assertFalse( $ledger->has_seen( Ledger::request( 'new', array( 101 ) ) ) );
		$this->assertSame(
			'request_id_reused',
			$this->code_of( static fn () => $ledger->has_seen( Ledger::request( 'r1', array( 102 ) ) ) )
		);
	}

	public function test_a_quantity_is_allowed_exactly_when_it_is_a_step_within_the_limits(): void {
		for ( $case = 0; $case < 2000; $case++ ) {
			// In tenths, where integers are exact.
			list( $wanted, $min, $max, $step ) = array(
				mt_rand( 1, 60 ),
				mt_rand( 1, 20 ),
				mt_rand( 1, 60 ),
				mt_rand( 1, 10 ),
			);

			$limits = array_map( static fn ( $tenths ) => $tenths * 0.1, compact( 'min', 'max', 'step' ) )
				+ array( 'inCart' => 0 );
			$code   = $this->code_of(
				static fn () => Quantity::require_within( Quantity::rounded( $wanted * 0.1 ), $limits )
			);
			$this->assertSame(
				$wanted >= $min && $wanted <= $max && 0 === $wanted % $step,
				'' === $code,
				"$wanted in $min to $max by $step"
			);
		}
	}

	public function test_undo_takes_back_no_more_than_the_write_and_never_passes_the_start(): void {
		for ( $case = 0; $case < 2000; $case++ ) {
			list( $from, $to, $now ) = array( mt_rand( 0, 6 ), mt_rand( 0, 6 ), mt_rand( 0, 9 ) );

			$after = Undo::quantity_without( $from, $to, $now );
			$this->assertLessThanOrEqual( abs( $to - $from ), abs( $after - $now ) );
			$this->assertLessThanOrEqual( abs( $now - $from ), abs( $after - $from ) );
			$this->assertSame( $from, Undo::quantity_without( $from, $to, $to ) );
		}
	}
}
