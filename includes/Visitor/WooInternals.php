<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use Automattic\WooCommerce\Blocks\BlockPatterns;
use Automattic\WooCommerce\Blocks\BlockTypesController;
use Automattic\WooCommerce\Blocks\Package;
use Automattic\WooCommerce\Blocks\Payments\PaymentMethodRegistry;
use Automattic\WooCommerce\Blocks\Utils\CartCheckoutUtils;
use Automattic\WooCommerce\StoreApi\Utilities\CartController;
use Automattic\WooCommerce\StoreApi\Utilities\LocalPickupUtils;
use Automattic\WooCommerce\StoreApi\Utilities\QuantityLimits;
use Automattic\WooCommerce\Utilities\FeaturesUtil;
use Automattic\WooCommerce\Utilities\OrderUtil;
use WC_Product;
use WebMCPLab\Base\Failure;

/**
 * The only place that uses WooCommerce's internal classes, which any release may change.
 * Where one is gone, a method gives a safe default or throws a Failure.
 *
 * @phpstan-type Limits array{minimum: int|float, maximum: int|float, multiple_of: int|float, editable?: bool}
 */
final class WooInternals {
	private const NEEDED_BY_CART = array(
		CartController::class => array( 'load_cart', 'normalize_cart', 'add_to_cart', 'apply_coupon' ),
		QuantityLimits::class => array( 'get_add_to_cart_limits', 'get_cart_item_quantity_limits' ),
	);

	/** @return string[] What the cart and checkout tools need and this WooCommerce lacks, as "Class::method". */
	public static function missing(): array {
		$missing = array();
		foreach ( Access::has_woocommerce() ? self::NEEDED_BY_CART : array() as $class => $methods ) {
			foreach ( $methods as $method ) {
				if ( ! self::find( $class, $method ) ) {
					$missing[] = "$class::$method";
				}
			}
		}
		return $missing;
	}

	public static function supports_cart(): bool {
		return Access::has_woocommerce() && ! self::missing();
	}

	public static function load_cart(): void {
		self::call( CartController::class, 'load_cart' );
	}

	/** Trims each line to what the shop allows, as every Store API request does. */
	public static function normalize_cart(): void {
		self::call( CartController::class, 'normalize_cart' );
	}

	/** @param array<string, mixed> $item As the filter `woocommerce_store_api_add_to_cart_data` gives it. */
	public static function add_to_cart( array $item ): void {
		self::call( CartController::class, 'add_to_cart', $item );
	}

	public static function apply_coupon( string $code ): void {
		self::call( CartController::class, 'apply_coupon', $code );
	}

	/** @return Limits */
	public static function add_to_cart_limits( WC_Product $item ): array {
		return self::call( QuantityLimits::class, 'get_add_to_cart_limits', $item );
	}

	/**
	 * @param array<string, mixed> $line A cart item.
	 * @return Limits
	 */
	public static function line_limits( array $line ): array {
		return self::call( QuantityLimits::class, 'get_cart_item_quantity_limits', $line );
	}

	/** @return ?array{array<string, mixed>, int} The data and the expiry, which the handlers keep to themselves. */
	public static function session_to_save(): ?array {
		$session = WC()->session;
		$read    = static fn ( object $holder ): array => get_object_vars( $holder );
		$held    = $session ? \Closure::bind( $read, null, $session )( $session ) : array();
		$expiry  = $held['_session_expiration'] ?? $held['session_expiration'] ?? null;
		return $expiry && is_array( $held['_data'] ?? null ) ? array( $held['_data'], (int) $expiry ) : null;
	}

	/** @return string[] */
	public static function pickup_method_ids(): array {
		return self::call_or( array( 'local_pickup' ), LocalPickupUtils::class, 'get_local_pickup_method_ids' );
	}

	public static function has_order_tables(): bool {
		return (bool) self::call_or( false, OrderUtil::class, 'custom_orders_table_usage_is_enabled' );
	}

	public static function is_block_checkout(): bool {
		return (bool) self::call_or( false, CartCheckoutUtils::class, 'is_checkout_block_default' );
	}

	/** @return string[] The ids of the gateways that the Checkout block can show. Empty if that is not known. */
	public static function block_payment_methods(): array {
		try {
			$registry = Package::container()->get( PaymentMethodRegistry::class );
			return array_map( 'strval', array_keys( $registry->get_all_active_registered() ) );
		} catch ( \Throwable $gone ) {
			return array();
		}
	}

	public static function pattern_setup(): ?callable {
		return self::service_method( BlockPatterns::class, 'register_block_patterns' );
	}

	public static function block_setup(): ?callable {
		return self::service_method( BlockTypesController::class, 'register_blocks' );
	}

	private static function service_method( string $class, string $method ): ?callable {
		try {
			$callable = array( Package::container()->get( $class ), $method );
		} catch ( \Throwable $gone ) {
			return null;
		}
		return is_callable( $callable ) ? $callable : null;
	}

	public static function declare_compatibility( string $feature, string $plugin_file ): void {
		self::call_or( null, FeaturesUtil::class, 'declare_compatibility', $feature, $plugin_file );
	}

	/**
	 * @param mixed ...$arguments
	 * @return mixed
	 */
	private static function call( string $class, string $method, ...$arguments ) {
		$callable = self::find( $class, $method );
		if ( ! $callable ) {
			throw new Failure(
				'refused',
				'unsupported_woocommerce',
				"The cart tools do not work with this shop's version of WooCommerce. Use the shop's own pages."
			);
		}
		return $callable( ...$arguments );
	}

	/**
	 * @param mixed $fallback
	 * @param mixed ...$arguments
	 * @return mixed
	 */
	private static function call_or( $fallback, string $class, string $method, ...$arguments ) {
		try {
			return self::call( $class, $method, ...$arguments );
		} catch ( \Throwable $gone ) {
			return $fallback;
		}
	}

	private static function find( string $class, string $method ): ?callable {
		/**
		 * Filters the name of one of WooCommerce's internal classes, for a release that has moved it.
		 *
		 * @param string $class The name in the tested releases.
		 */
		$class = apply_filters( 'webmcp_lab_woocommerce_class', $class );
		try {
			$is_static = ( new \ReflectionMethod( $class, $method ) )->isStatic();
			$callable  = array( $is_static ? $class : new $class(), $method );
		} catch ( \Throwable $gone ) {
			return null;
		}
		return is_callable( $callable ) ? $callable : null;
	}
}
