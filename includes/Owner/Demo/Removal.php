<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Settings;

/** What removing the demo would do to this site now. The same plan is described to the owner and carried out. */
final class Removal {
	/** @var string[] A sentence for each thing that stays, with the reason. */
	public array $kept = array();
	/** @var Item[] */
	private array $items = array();
	/** @var int[] */
	private array $zones = array();
	/** @var array<string, mixed> */
	private array $options = array();
	private bool $turns_storefront_off;

	/** @param bool $keeps_pricing Whether the owner wants the currency, the country and the zone to stay. */
	public function __construct( bool $keeps_pricing = false ) {
		$this->plan_items();
		$this->plan_shop( $keeps_pricing );
		// An owner who has saved a token means the tools to be on.
		$settings                   = Settings::get();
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

	public function changes_currency(): bool {
		return array_key_exists( 'woocommerce_currency', $this->options );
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

	private function plan_items(): void {
		$items = Item::all();
		$ids   = array_merge( ...array_map( static fn ( Item $item ): array => $item->ids(), $items ) );
		foreach ( $items as $item ) {
			$reason = $item->reason_to_keep( $ids );
			if ( '' === $reason ) {
				$this->items[] = $item;
			} else {
				$this->kept[] = Sentence::kept( $item->post->post_title, $reason );
			}
		}
	}

	private function plan_shop( bool $keeps_pricing ): void {
		$options = ShopOptions::to_restore();
		$zones   = Zone::all();
		if ( ( $options || $zones ) && OwnContent::has_orders() ) {
			$this->kept[] = __(
				'The shop’s currency, shipping, payment and visibility stay, because it has taken orders for your own products with them.',
				'webmcp-lab'
			);
			return;
		}
		$this->options = $keeps_pricing ? array_diff_key( $options, ShopOptions::PRICING ) : $options;
		$this->zones   = $keeps_pricing ? array() : array_keys( $zones, false, true );
		if ( array_filter( $zones ) ) {
			$this->kept[] = Sentence::kept( Zone::NAME, __( 'it has been edited', 'webmcp-lab' ) );
		}
	}
}
