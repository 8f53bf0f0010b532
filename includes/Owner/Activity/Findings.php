<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Activity\Mismatches;
use WebMCPLab\Activity\Report;
use WebMCPLab\Owner\Audit\PageOnly;
use WebMCPLab\Visitor\Access;

/**
 * What shoppers asked for, and what went wrong. A section with nothing to show is left out.
 *
 * @phpstan-import-type Figures from Report
 * @phpstan-import-type Mismatch from Mismatches
 */
final class Findings {
	private const MOST_FAILURES = 30;

	/** @param Mismatch $mismatch */
	public static function describe( array $mismatch ): string {
		$subject = array(
			isset( $mismatch['productId'] ) ? Report::product_name( $mismatch['productId'] ) : '',
			/* translators: %d: an order's id. */
			isset( $mismatch['orderId'] ) ? sprintf( __( 'Order %d', 'webmcp-lab' ), $mismatch['orderId'] ) : '',
		);
		return sprintf(
			/* translators: 1: a product or an order, 2, 3: amounts. */
			__( '%1$s: the agent was told %2$s, and the shopper was charged %3$s.', 'webmcp-lab' ),
			implode( ', ', array_filter( $subject ) ),
			Markup::money( $mismatch['quoted'], $mismatch['currency'] ),
			Markup::money( $mismatch['charged'], $mismatch['currency'] )
		);
	}

	/** @param Figures $figures */
	public static function mismatches( array $figures ): string {
		$entries = array();
		foreach ( Access::has_woocommerce() ? $figures['mismatches'] : array() as $mismatch ) {
			$product = wc_get_product( $mismatch['productId'] ?? 0 );
			$order   = wc_get_order( $mismatch['orderId'] ?? 0 );
			$remedy  = '';
			if ( $product && PageOnly::includes( false, $product ) ) {
				$remedy = Markup::say( __( 'Agents are now sent to this product’s page.', 'webmcp-lab' ) );
			} elseif ( $product ) {
				$button = __( 'Have agents use the page for this product', 'webmcp-lab' );
				$remedy = Markup::action( 'page-only', array( 'id' => $product->get_id() ), $button );
			}
			$link = $order instanceof \WC_Order
				? Markup::link( $order->get_edit_order_url(), __( 'Open the order', 'webmcp-lab' ) )
				: '';

			$entries[] = '<div class="webmcp-lab-mismatch"><p>' . esc_html( self::describe( $mismatch ) )
				. ' <small>' . esc_html( $mismatch['day'] ) . "</small> $link</p>$remedy</div>";
		}
		return $entries ? Markup::section( __( 'Charged more than was quoted', 'webmcp-lab' ), ...$entries ) : '';
	}

	/** @param Figures $figures */
	public static function failures( array $figures ): string {
		$row = static fn ( array $failure ): array => array(
			esc_html( Words::tool( $failure['tool'] ) ),
			esc_html( Words::cause( $failure['code'], $failure['status'] ) )
				. '<small>' . esc_html( $failure['code'] ) . '</small>',
			Markup::number( $failure['count'] ),
		);
		return self::listed(
			__( 'Failed calls', 'webmcp-lab' ),
			array( __( 'Tool', 'webmcp-lab' ), __( 'Cause', 'webmcp-lab' ), __( 'Times', 'webmcp-lab' ) ),
			array_map( $row, array_slice( $figures['failures'], 0, self::MOST_FAILURES ) )
		);
	}

	/** @param Figures $figures */
	public static function missed_searches( array $figures ): string {
		$rows = array();
		foreach ( $figures['missedSearches'] as list( 'keyword' => $keyword, 'count' => $count ) ) {
			$field = sprintf(
				'<input type="text" name="meaning" required maxlength="60" placeholder="%s" aria-label="%s">',
				esc_attr__( 'Your shop’s word for it', 'webmcp-lab' ),
				/* translators: %s: what a shopper searched for. */
				esc_attr( sprintf( __( 'Your shop’s word for “%s”', 'webmcp-lab' ), $keyword ) )
			);
			$action = Markup::action( 'synonym', compact( 'keyword' ), __( 'Make a synonym', 'webmcp-lab' ), $field );
			$rows[] = array( '<bdi>' . htmlspecialchars( $keyword ) . "</bdi>$action", Markup::number( $count ) );
		}
		$heads = array( __( 'Keyword', 'webmcp-lab' ), __( 'Times', 'webmcp-lab' ) );
		return self::listed( __( 'Searches that found nothing', 'webmcp-lab' ), $heads, $rows );
	}

	/** @param Figures $figures */
	public static function products( array $figures ): string {
		$row = static fn ( array $product ): array => array(
			Markup::link( (string) get_edit_post_link( $product['productId'], 'raw' ), $product['name'] ),
			Markup::number( $product['count'] ),
		);
		return self::listed(
			__( 'Products most asked for', 'webmcp-lab' ),
			array( __( 'Product', 'webmcp-lab' ), __( 'Calls', 'webmcp-lab' ) ),
			array_map( $row, $figures['products'] )
		);
	}

	/**
	 * @param string[]   $heads
	 * @param string[][] $rows
	 */
	private static function listed( string $title, array $heads, array $rows ): string {
		return $rows ? Markup::section( $title, Markup::table( $heads, $rows ) ) : '';
	}
}
