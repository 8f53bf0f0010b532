<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Visitor\Access;

/** Installs and removes the demo shop. */
final class Installer {
	public static function is_installed(): bool {
		return (bool) Inventory::of( 'posts' );
	}

	public static function install(): void {
		Storefront::install();
		Articles::install();
		if ( Access::has_woocommerce() ) {
			if ( ! Products::shop_has_its_own() ) {
				ShopSetup::install();
			}
			Products::install();
		}
	}

	public static function remove(): void {
		Storefront::remove();
		foreach ( Inventory::of( 'posts' ) as $id ) {
			wp_delete_post( $id, true );
		}
		// Products and terms can be removed properly only while WooCommerce is there to define them.
		if ( ! Access::has_woocommerce() && Inventory::of( 'terms' ) ) {
			update_option( Inventory::OPTION, array_diff_key( (array) get_option( Inventory::OPTION ), array_flip( array( 'posts', 'settings' ) ) ), false );
			return;
		}
		if ( Access::has_woocommerce() ) {
			Products::remove_unused_terms();
			if ( ! Products::shop_has_its_own() ) {
				ShopSetup::remove();
			}
		}
		delete_option( Inventory::OPTION );
	}
}
