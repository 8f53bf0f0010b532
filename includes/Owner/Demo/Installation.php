<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Settings;
use WebMCPLab\Visitor\Access;

/** What installing the demo would do to this site now. The same plan is described to the owner and carried out. */
final class Installation {
	/** @var array<string, Original> */
	private array $articles;
	/** @var array<string, Original> */
	private array $products;
	private bool $is_site_new;
	private bool $sets_up_shop;
	private bool $turns_storefront_on;

	public function __construct() {
		$inventory = Inventory::get();
		$has_shop  = Access::has_woocommerce();

		$this->articles            = Articles::missing();
		$this->products            = $has_shop ? Products::missing() : array();
		$this->is_site_new         = ! OwnContent::has_goods_or_posts();
		$this->sets_up_shop        = $has_shop && ! $inventory['zones'] && ! OwnContent::has_goods();
		$this->turns_storefront_on = $this->is_site_new && ! $inventory['settings'] && ! Settings::get()['storefront'];
	}

	/** @return string[] A sentence for each change. */
	public function changes(): array {
		$options = $this->sets_up_shop ? ShopOptions::to_change() : array();
		$changes = array(
			Sentence::listing(
				/* translators: %s: a list of titles. */
				__( 'These posts and pages are published: %s.', 'webmcp-lab' ),
				array_column( $this->articles, 'title' )
			),
			Sentence::listing(
				/* translators: %s: a list of products. */
				__(
					'These products go on sale, with categories, tags and sample reviews, and shoppers can order them: %s.',
					'webmcp-lab'
				),
				array_column( $this->products, 'title' )
			),
			...array_map( array( Sentence::class, 'option_changed' ), array_values( $options ) ),
			/* translators: %s: the name of a shipping zone. */
			$this->sets_up_shop ? sprintf( __( 'The shipping zone “%s” is added.', 'webmcp-lab' ), Zone::NAME ) : '',
			$this->turns_storefront_on
				? __( 'Storefront mode is turned on, so public pages offer the tools.', 'webmcp-lab' )
				: '',
		);
		return array_values( array_filter( $changes ) );
	}

	public function carry_out(): void {
		if ( $this->turns_storefront_on ) {
			Inventory::add( 'settings', 'storefront', false );
			Settings::change( array( 'storefront' => true ) );
		}
		Articles::install( $this->articles, $this->is_site_new && ! Inventory::get()['posts'] );
		if ( $this->sets_up_shop ) {
			ShopOptions::install();
			Zone::install();
		}
		if ( $this->products ) {
			Products::install( $this->products );
		}
	}
}
