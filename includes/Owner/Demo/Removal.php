<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Settings;

/** What removing the demo would do to this site now. The same plan is described to the owner and carried out. */
final class Removal {
	/** @var string[] A sentence for each thing that stays, with the reason. */
	public array $kept = array();
	/** Whether settings that the demo made stay, for the shop's own goods. */
	public bool $keeps_settings = false;
	/** @var Item[] */
	private array $items = array();
	/** @var int[] */
	private array $zones = array();
	/** @var array<string, mixed> */
	private array $options             = array();
	private bool $turns_storefront_off = false;

	/** @param bool $restores_anyway Whether the owner asks for the earlier settings, though the shop has goods. */
	public function __construct( bool $restores_anyway = false ) {
		$has_goods = $this->plan_items() || OwnContent::has_goods(
			...array_column(
				array_column( $this->items, 'post' ),
				'ID'
			)
		);
		$zones     = Zone::all();
		$settings  = Settings::get();
		if ( $has_goods && ! $restores_anyway ) {
			$this->keeps_settings = $zones || ShopOptions::to_restore();
			$this->kept[]         = $this->keeps_settings ? __(
				'The shop’s currency, shipping, payment and visibility stay, because your own products use them.',
				'webmcp-lab'
			) : '';
			$this->kept           = array_filter( $this->kept );
			return;
		}
		$this->options = ShopOptions::to_restore();
		$this->zones   = array_keys( $zones, false, true );
		if ( array_filter( $zones ) ) {
			$this->kept[] = Sentence::kept( Zone::NAME, __( 'it has been edited', 'webmcp-lab' ) );
		}
		// An owner who has saved a token means the tools to be on.
		$this->turns_storefront_off = Inventory::get()['settings'] && $settings['storefront']
			&& ! $settings['origin_trial_token'];
	}

	/** @return string[] A sentence for each change. */
	public function changes(): array {
		$titles  = array_map( static fn ( Item $item ): string => $item->post->post_title, $this->items );
		$changes = array(
			Sentence::listing(
				/* translators: %s: a list of titles. */
				__( 'These are deleted for good, with the demo’s unused categories and tags: %s.', 'webmcp-lab' ),
				$titles
			),
			...array_map( array( Sentence::class, 'option_restored' ), array_keys( $this->options ), $this->options ),
			/* translators: %s: the name of a shipping zone. */
			$this->zones ? sprintf( __( 'The shipping zone “%s” is deleted.', 'webmcp-lab' ), Zone::NAME ) : '',
			$this->turns_storefront_off ? __( 'Storefront mode is turned off again.', 'webmcp-lab' ) : '',
		);
		return array_values( array_filter( $changes ) );
	}

	public function carry_out(): void {
		if ( $this->turns_storefront_off ) {
			Settings::change( array( 'storefront' => false ) );
		}
		Terms::register_taxonomies();
		foreach ( $this->items as $item ) {
			$item->delete();
		}
		foreach ( $this->zones as $zone ) {
			Zone::delete( $zone );
		}
		Terms::remove_unused( (bool) Zone::all() );
		ShopOptions::restore( $this->options );
		// What stays is the owner's from now on.
		delete_option( Inventory::OPTION );
	}

	/** @return bool Whether a product stays, and is the shop's own from now on. */
	private function plan_items(): bool {
		$keeps_product = false;
		$items         = Item::all();
		$ids           = array_merge( ...array_map( static fn ( Item $item ): array => $item->ids(), $items ) );
		foreach ( $items as $item ) {
			$reason = $item->reason_to_keep( $ids );
			if ( '' === $reason ) {
				$this->items[] = $item;
			} else {
				$this->kept[]  = Sentence::kept( $item->post->post_title, $reason );
				$keeps_product = $keeps_product || 'product' === $item->post->post_type;
			}
		}
		return $keeps_product;
	}

}
