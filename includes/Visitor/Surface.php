<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Tools;

/** Where a request says that its tool was offered, and whether this visitor has the tool there. */
final class Surface {
	/** `storefront` or `lab`. */
	private const HEADER = 'HTTP_X_WEBMCP_SURFACE';

	/** @var callable(): bool */
	private $opens_lab;

	/** @param callable(): bool $opens_lab */
	public function __construct( callable $opens_lab ) {
		$this->opens_lab = $opens_lab;
	}

	/** @param string ...$tools It is enough to have one of them. With none named, any tool will do. */
	public function offers( string ...$tools ): bool {
		$name     = sanitize_key( $_SERVER[ self::HEADER ] ?? '' );
		$settings = Settings::get();
		$wanted   = $tools ? wp_array_slice_assoc( Tools::all(), $tools ) : Tools::all();
		// get_orders says for itself that it is off.
		$off   = Settings::tools_off( true );
		$is_on = $settings['storefront'] && array_diff( array_keys( $wanted ), $off );
		return ( 'lab' !== $name && $is_on )
			|| ( 'storefront' !== $name && wp_list_filter( $wanted, array( 'inLab' => true ) )
				&& ( $this->opens_lab )() );
	}
}
