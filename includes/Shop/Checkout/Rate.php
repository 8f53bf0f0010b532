<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Shipping_Rate;
use WebMCPLab\Base\Interruption;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Shop\Cart\Contents;

/**
 * One way to get one package of the cart.
 *
 * @phpstan-type DescribedRate array{
 *     name: string, price: float, selected?: true, pickup?: true, needsStore?: true, package?: int,
 *     description?: string
 * }
 */
final class Rate {
	/** WooCommerce has no flag for a convenience store or a parcel locker, so the method's id and name decide. */
	private const STORE_WORDS = '/(?<![a-z])cvs|7[- ]?eleven|(?<!\d)7-?11(?!\d| ?(\w+ )?days| ?[天日個个])|超商|超取|店到店|全家|萊爾富'
		. '|family.?mart|hi.?life|(pick.?up|service|relay|collection).?point|point.?relais|parcel.?shop|locker'
		. '|packstation/iu';

	private const LONGEST_DESCRIPTION = 160;

	public string $id;
	public string $name;
	/** @var int|string The package's key. */
	public $package;
	public bool $selected = false;
	/** The shopper collects the goods from the shop itself. */
	public bool $is_pickup;
	private WC_Shipping_Rate $rate;

	/**
	 * @param int|string $package
	 * @param string[]   $pickup_methods
	 */
	public function __construct( WC_Shipping_Rate $rate, $package, array $pickup_methods ) {
		$this->rate      = $rate;
		$this->id        = $rate->get_id();
		$this->name      = Plain::line( $rate->get_label() );
		$this->package   = $package;
		$this->is_pickup = in_array( $rate->get_method_id(), $pickup_methods, true );
	}

	public function price(): float {
		return Contents::displayed( $this->rate->get_cost(), $this->rate->get_shipping_tax() );
	}

	public function needs_store(): bool {
		$words = $this->rate->get_method_id() . ' ' . $this->name;
		/**
		 * Filters whether a rate goes to a store or locker that the shopper picks on the checkout page.
		 *
		 * @param bool             $needs_store
		 * @param WC_Shipping_Rate $rate
		 */
		return (bool) apply_filters(
			'webmcp_lab_rate_needs_store',
			! $this->is_pickup && preg_match( self::STORE_WORDS, $words ),
			$this->rate
		);
	}

	/**
	 * @param int $package_number 0 where the cart has one package.
	 * @return DescribedRate
	 */
	public function describe( int $package_number ): array {
		return array(
			'name'  => $this->name,
			'price' => $this->price(),
		) + array_filter(
			array(
				'selected'    => $this->selected,
				'pickup'      => $this->is_pickup,
				'needsStore'  => $this->needs_store(),
				'package'     => $package_number,
				'description' => $this->description(),
			)
		);
	}

	/** What the page says under the rate, such as the days that it takes. */
	private function description(): string {
		$html = trim( $this->rate->get_description() . ' ' . $this->rate->get_delivery_time() );
		foreach ( '' === $html ? PluginHooks::on( 'woocommerce_after_shipping_rate' ) : array() as $entry ) {
			$printed = (string) Interruption::survive(
				function () use ( $entry ) {
					$entry['function'](
						...array_slice( array( $this->rate, $this->package ), 0, (int) $entry['accepted_args'] )
					);
					return ob_get_contents();
				}
			);
			// A store picker is no description, and may hold the shopper's address.
			$html .= preg_match( '/<(input|select|button|form)\b/i', $printed ) ? '' : " $printed";
		}
		return mb_strimwidth( Plain::line( $html ), 0, self::LONGEST_DESCRIPTION, '…' );
	}
}
