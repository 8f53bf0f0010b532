<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

/**
 * Finds between which amounts something holds, by asking. The numbers in the settings are tried first, as one of
 * them is usually the answer. A limit that is in code, or in another currency, is found by halving.
 */
final class AmountSearch {
	private const MOST_GUESSES   = 12;
	private const MOST_QUESTIONS = 120;
	private const LADDER         = array( 100, 1000, 10000, 1000000, 100000000 );

	/** @var callable(float): array<int|string> */
	private $ask;
	/** The smallest amounts in one unit of the currency. */
	private int $unit;
	/** @var array<int, array<int|string>> What holds, by the amount in those. */
	private array $answers = array();

	/**
	 * @param callable(float): array<int|string> $ask      Gives the ids of what holds for an amount.
	 * @param array<mixed>                       $settings
	 */
	public function __construct( callable $ask, array $settings ) {
		$this->ask  = $ask;
		$this->unit = 10 ** min( 4, wc_get_price_decimals() );
		$guesses    = array_map(
			fn ( float $number ): int => (int) round( $number * $this->unit ),
			self::numbers_in( $settings )
		);
		array_map( array( $this, 'at' ), array( 1, ...self::LADDER, ...$guesses ) );
	}

	/** @return array<int|string> What holds for some amount. */
	public function found(): array {
		return array_unique( array_merge( ...array_values( $this->answers ) ) );
	}

	/**
	 * @param int|string $id One that was found.
	 * @return ?float 0 if there is no lower limit. Null if the questions ran out.
	 */
	public function lowest( $id ): ?float {
		return $this->edge( $id, -1 );
	}

	/**
	 * @param int|string $id One that was found.
	 * @return ?float 0 if there is no upper limit. Null if the questions ran out.
	 */
	public function highest( $id ): ?float {
		return $this->edge( $id, 1 );
	}

	/** @param int|string $id */
	private function edge( $id, int $direction ): ?float {
		$direction < 0 ? ksort( $this->answers ) : krsort( $this->answers );
		$outside = null;
		$inside  = 0;
		foreach ( $this->answers as $inside => $ids ) {
			if ( in_array( $id, $ids, true ) ) {
				break;
			}
			$outside = $inside;
		}
		if ( null === $outside ) {
			return 0.0;
		}
		// A guess is the limit itself, or just past it.
		$tries = array( $inside + $direction, $outside - $direction );
		while ( abs( $inside - $outside ) > 1 ) {
			if ( count( $this->answers ) >= self::MOST_QUESTIONS ) {
				return null;
			}
			$next = array_shift( $tries ) ?? intdiv( $inside + $outside, 2 );
			if ( in_array( $id, $this->at( $next ), true ) ) {
				$inside = $next;
			} else {
				$outside = $next;
			}
		}
		return (float) $inside / $this->unit;
	}

	/** @return array<int|string> */
	private function at( int $amount ): array {
		return $this->answers[ $amount ] ??= array_values( ( $this->ask )( (float) $amount / $this->unit ) );
	}

	/**
	 * @param array<mixed> $settings
	 * @return list<float> The largest, since costs and counts are smaller than limits.
	 */
	private static function numbers_in( array $settings ): array {
		preg_match_all( '/[":](\d{1,8}(?:\.\d+)?)(?=\\\\?[",}])/', (string) wp_json_encode( $settings ), $found );
		$numbers = array_filter(
			array_unique( array_map( 'floatval', $found[1] ) ),
			static fn ( float $number ): bool => $number > 1
		);
		rsort( $numbers );
		return array_slice( $numbers, 0, self::MOST_GUESSES );
	}
}
