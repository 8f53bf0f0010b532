<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Tools;

/** One call as a browser reports it, with nothing but what may be kept. */
final class Call {
	/** The way to an order: the step that each tool's first success in a visit reaches. */
	public const STEPS = array(
		'search_products'  => 'search',
		'get_product'      => 'product',
		'open_product'     => 'product',
		'add_to_cart'      => 'cart',
		'add_many_to_cart' => 'cart',
		'prepare_checkout' => 'preview',
	);

	/** The arguments that are kept. A contact draft, a field's value, a coupon and a postcode are not among them. */
	public const WORDS   = array( 'keyword', 'category', 'color', 'size', 'sort', 'country', 'rate', 'destination' );
	public const NUMBERS = array( 'productId', 'variationId', 'quantity', 'id', 'minPrice', 'maxPrice', 'page' );

	private const SUCCESSES = array( 'ok', 'no_results', 'prepared', 'preview_ready', 'navigating', 'replayed' );
	private const FAILURES  = 'needs_input invalid_input not_found refused unavailable unknown_outcome';
	public const OUTAGES    = array( 'unavailable', 'unknown_outcome' );

	private const LONGEST_WORDS = 60;
	private const MOST_ITEMS    = 10;

	public string $tool;
	public bool $is_built_in;
	public string $status;

	/** Empty unless it failed. */
	public string $code;

	/** @var array<string, mixed> */
	public array $args;

	/** @var string[] Those that its visit reached with it. */
	public array $steps;

	/** @param mixed $given */
	public static function from( $given ): ?self {
		$is_call = is_array( $given )
			&& preg_match( '/^[\w.-]{1,64}$/D', Settings::text( $given['tool'] ?? null ) )
			&& in_array(
				$given['status'] ?? null,
				array( ...self::SUCCESSES, ...explode( ' ', self::FAILURES ) ),
				true
			);
		return $is_call ? new self( $given ) : null;
	}

	/** Without e-mail addresses and phone numbers, in either width, and on one line. */
	public static function without_contacts( string $text ): string {
		$text = (string) preg_replace(
			array( '/[\w.+%-]*\s?[@﹫]\s?[\w.-]*/u', '/[+(]*\d(?:[\s().\/\p{Pd}ー−]{0,3}\d){6,}/u', '/[\s\p{C}]+/u' ),
			array( '…', '…', ' ' ),
			mb_convert_kana( $text, 'as', 'UTF-8' )
		);
		return trim( mb_substr( $text, 0, self::LONGEST_WORDS ) );
	}

	/** @return int[] */
	public function product_ids(): array {
		return array_filter(
			array_map( 'intval', array_column( $this->args['items'] ?? array( $this->args ), 'productId' ) )
		);
	}

	/** @param array<mixed> $given */
	private function __construct( array $given ) {
		$code  = Settings::text( $given['cause'] ?? null );
		$code  = preg_match( '/^[a-z\d_]{1,50}$/D', $code ) ? $code : $given['status'];
		$steps = array_filter( (array) ( $given['steps'] ?? null ), 'is_string' );

		$this->tool        = Settings::text( $given['tool'] );
		$this->is_built_in = isset( Tools::all()[ $this->tool ] );
		$this->status      = $given['status'];
		$this->code        = in_array( $this->status, self::SUCCESSES, true ) ? '' : $code;
		$this->args        = $this->is_built_in ? self::listed( $given['args'] ?? null ) : array();
		$this->steps       = array_intersect( array( 'visit', self::STEPS[ $this->tool ] ?? 'visit' ), $steps );
		$this->steps       = array_unique( $this->steps );

		$items = $this->is_built_in && is_array( $given['args'] ?? null ) ? $given['args']['items'] ?? null : null;
		if ( is_array( $items ) ) {
			$items = array_map(
				array( self::class, 'listed' ),
				array_slice( array_values( $items ), 0, self::MOST_ITEMS )
			);

			$this->args['items'] = array_map(
				static fn ( array $item ): array => wp_array_slice_assoc( $item, self::NUMBERS ),
				$items
			);
		}
	}

	/**
	 * @param mixed $args
	 * @return array<string, float|string>
	 */
	private static function listed( $args ): array {
		$args    = array_filter( (array) $args, 'is_scalar' );
		$words   = array_map( 'strval', wp_array_slice_assoc( $args, self::WORDS ) );
		$numbers = array_map( 'floatval', array_filter( wp_array_slice_assoc( $args, self::NUMBERS ), 'is_numeric' ) );
		return array_map( array( self::class, 'without_contacts' ), $words ) + array_filter( $numbers, 'is_finite' );
	}
}
