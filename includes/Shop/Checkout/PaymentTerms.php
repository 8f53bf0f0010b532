<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Gateway_COD;
use WC_Payment_Gateway;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Visitor\Session;

/**
 * The shop's payment methods, and what each depends on. That is learnt by asking them about other totals and countries.
 *
 * @phpstan-type Condition array{
 *     name: string, minTotal?: float, maxTotal?: float, offeredIn?: string[], notOfferedIn?: string[],
 *     dependsOnShipping?: true, notForThisCart?: true
 * }
 */
final class PaymentTerms {
	private const MOST_COUNTRIES = 12;
	private const MOST_NAMED     = 4;
	private const MOST_TOTALS    = 3;
	private const FAR_APART      = array( 'US', 'JP', 'DE', 'CN', 'GB', 'BR', 'AU', 'IN' );

	/** @var array<string, WC_Payment_Gateway> */
	private array $enabled;
	/** @var ?array<string, WC_Payment_Gateway> Null for an empty cart. */
	private ?array $for_cart;
	/** @var array<string, WC_Payment_Gateway> */
	private array $now;
	/** @var array<string, array{?float, ?float}> The lowest and highest total of each method that was ever offered. */
	private array $limits = array();

	/** Comes before the cart is replaced by a sample. */
	public function __construct() {
		$this->enabled  = array_filter(
			WC()->payment_gateways()->payment_gateways(),
			static fn ( WC_Payment_Gateway $gateway ): bool => 'yes' === $gateway->enabled || $gateway->is_available()
		);
		$this->for_cart = Contents::cart()->needs_payment() ? Gateways::at_checkout() : null;
		$this->now      = $this->for_cart
			?? Gateways::offered( $this->enabled, static fn ( $one ): bool => (bool) $one->is_available() );
	}

	/**
	 * @param string[] $served The countries that the shop ships to.
	 * @return array{paymentMethods: string[], paymentConditions?: list<Condition>}
	 */
	public function describe( SampleCart $sample, array $served ): array {
		// Some methods go with certain rates only, which says nothing of totals or countries.
		Session::set( 'chosen_shipping_methods', array() );
		$this->find_limits( $sample );
		$countries = $this->countries_to_try( $served );
		$by_method = $this->find_countries( $sample, $countries );
		$sample->send_to( array() );

		$all        = array_intersect_key( $this->enabled, $this->limits + $this->now ) + $this->now;
		$names      = array();
		$conditions = array();
		foreach ( Gateways::drawn_by_page( $all ) as $id => $gateway ) {
			$offered   = $by_method[ $id ] ?? array();
			$refused   = $offered ? array_diff( $countries, $offered ) : array();
			$condition = array_filter(
				array(
					'minTotal'          => Contents::shown( $this->limits[ $id ][0] ?? 0 ),
					'maxTotal'          => Contents::shown( $this->limits[ $id ][1] ?? 0 ),
					'offeredIn'         => $refused ? array_slice( $offered, 0, self::MOST_NAMED ) : array(),
					'notOfferedIn'      => array_slice( $refused, 0, self::MOST_NAMED ),
					'dependsOnShipping' => $gateway instanceof WC_Gateway_COD && $gateway->enable_for_methods,
					'notForThisCart'    => null !== $this->for_cart && ! isset( $this->for_cart[ $id ] ),
				)
			);
			$names[]   = Gateways::name( $gateway );
			if ( $condition ) {
				$conditions[] = array( 'name' => Gateways::name( $gateway ) ) + $condition;
			}
		}
		return array( 'paymentMethods' => $names ) + array_filter( array( 'paymentConditions' => $conditions ) );
	}

	private function find_limits( SampleCart $sample ): void {
		$search = new AmountSearch(
			fn ( float $total ): array => $this->ask( $sample, $total ),
			array_column( $this->enabled, 'settings' )
		);
		foreach ( $search->found() as $id ) {
			$this->limits[ (string) $id ] ??= array( $search->lowest( $id ), $search->highest( $id ) );
		}
	}

	/**
	 * @param string[] $countries
	 * @return array<string, list<string>> Where each method is offered.
	 */
	private function find_countries( SampleCart $sample, array $countries ): array {
		// As few totals as have every method within its limits for one of them.
		$totals = array();
		arsort( $this->limits );
		foreach ( $this->limits as list( $lowest, $highest ) ) {
			if ( ! $totals || ( $highest && end( $totals ) > $highest ) ) {
				$totals[] = $lowest ? $lowest : min( 100.0, $highest ? $highest : INF );
			}
		}
		$found = array();
		foreach ( $countries as $country ) {
			$sample->send_to( compact( 'country' ) );
			$ids = array();
			foreach ( array_slice( $totals ? $totals : array( 100.0 ), 0, self::MOST_TOTALS ) as $total ) {
				$ids = array_unique( array( ...$ids, ...$this->ask( $sample, $total ) ) );
			}
			if ( array_diff( $ids, array_keys( $this->limits ) ) ) {
				$this->find_limits( $sample );
			}
			foreach ( $ids as $id ) {
				$found[ $id ][] = $country;
			}
		}
		return $found;
	}

	/**
	 * @param string[] $served
	 * @return string[] The shopper's and the shop's, those that a method's settings name, and some others.
	 */
	private function countries_to_try( array $served ): array {
		preg_match_all(
			'/"([A-Z]{2})"/',
			(string) wp_json_encode( array_column( $this->enabled, 'settings' ) ),
			$named
		);
		$allowed   = array_keys( WC()->countries->get_allowed_countries() );
		$likely    = array_merge(
			array( WC()->customer->get_billing_country(), WC()->countries->get_base_country() ),
			count( $served ) < self::MOST_COUNTRIES ? $served : array(),
			array_slice( $named[1], 0, self::MOST_NAMED ),
			self::FAR_APART,
			count( $allowed ) < self::MOST_COUNTRIES ? $allowed : array()
		);
		$countries = array_map( 'strval', array_unique( array_intersect( $likely, $allowed ) ) );
		return array_slice( $countries, 0, self::MOST_COUNTRIES );
	}

	/** @return list<string> A method that cannot be asked is taken to be as it is for the shopper. */
	private function ask( SampleCart $sample, float $total ): array {
		$sample->charge( $total );
		$is_available = fn ( WC_Payment_Gateway $gateway ): bool
			=> SampleCart::offline( static fn (): bool => (bool) $gateway->is_available() )
				?? isset( $this->now[ $gateway->id ] );
		$offered      = SampleCart::offline( fn (): array => Gateways::offered( $this->enabled, $is_available ) );
		return array_map( 'strval', array_keys( $offered ?? $this->now ) );
	}
}
