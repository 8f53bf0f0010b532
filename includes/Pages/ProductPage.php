<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\ProductAddress;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** The page of the product that `productId` or `url` names. */
final class ProductPage extends SinglePage {
	private const SUMMARY_BLOCKS = array( 'core/post-excerpt', 'woocommerce/product-summary' );

	private const READ_OTHERWISE = array( 'description', 'additional_information' );

	/** Pictures, reviews and other products. */
	private const SKIPPED_BLOCKS = '#^woocommerce/(product-(image-)?gallery|product-collection|related-products'
		. '|product-reviews|breadcrumbs)$#';

	/** Whether the page has its table of attributes and measures, and its reviews. Both are read from the database. */
	public bool $has_table   = false;
	public bool $has_reviews = false;

	/** @throws Failure If the arguments name no product that this visitor may be told of. */
	public function product(): WC_Product {
		$id     = $this->asked_id();
		$linked = Access::published_product( ProductAddress::product_id( $this->url() ) );
		if ( ! $id && $linked ) {
			return $linked;
		}
		if ( ! $id ) {
			throw $this->not_found();
		}
		$product = Access::product( $id );
		if ( $linked && $linked->get_id() !== $product->get_id() ) {
			$message = 'url and productId name different products. Send only one of the two.';
			throw new Failure( 'invalid_input', 'invalid_argument', $message, array( 'field' => 'url' ) );
		}
		return $product;
	}

	public function url(): string {
		return is_string( $this->request['url'] ) ? $this->request['url'] : '';
	}

	public function address(): string {
		return $this->former_address() ?? parent::address();
	}

	public function mark_parts(): void {
		parent::mark_parts();
		$id      = $this->queried_id;
		$excerpt = $id ? (string) get_post_field( 'post_excerpt', $id, 'raw' ) : '';
		if ( '' !== $excerpt ) {
			$own_texts = static fn (): array => array( $excerpt );
			$this->marks->follow_filter( 'woocommerce_short_description', 'summary', $own_texts );
		}
		add_filter( 'render_block', array( $this, 'mark_summary_block' ), PHP_INT_MAX, 2 );
		$mark_price = fn ( $html, $product ) => $product->get_id() === $id
			? $this->marks->around( 'price', (string) $html )
			: $html;
		add_filter( 'woocommerce_get_price_html', $mark_price, PHP_INT_MAX, 2 );
		add_filter( 'woocommerce_product_tabs', array( $this, 'mark_tabs' ), PHP_INT_MAX );
		add_action( 'woocommerce_before_add_to_cart_form', array( $this, 'mark_form' ), PHP_INT_MIN );

		// The form then leaves out its slow list of variations, as it does for a product with many.
		add_filter( 'woocommerce_ajax_variation_threshold', static fn (): int => -1, PHP_INT_MAX );
		remove_action( 'woocommerce_after_single_product_summary', 'woocommerce_upsell_display', 15 );
		remove_action( 'woocommerce_after_single_product_summary', 'woocommerce_output_related_products', 20 );
	}

	/**
	 * @param mixed                $html
	 * @param array<string, mixed> $block
	 * @return mixed
	 */
	public function mark_summary_block( $html, array $block ) {
		$is_own = in_array( $block['blockName'], self::SUMMARY_BLOCKS, true ) && get_the_ID() === $this->queried_id;
		// Without a short description, the block shows the start of the long one.
		return $is_own ? $this->marks->around( has_excerpt() ? 'summary' : 'teaser', (string) $html ) : $html;
	}

	/**
	 * @param mixed $tabs
	 * @return array<mixed> Without the reviews, which are slow to draw.
	 */
	public function mark_tabs( $tabs ): array {
		$this->has_reviews = $this->has_reviews || isset( $tabs['reviews'] );

		$tabs = array_diff_key( (array) $tabs, array( 'reviews' => true ) );
		foreach ( array_diff_key( $tabs, array_flip( self::READ_OTHERWISE ) ) as $key => $tab ) {
			if ( is_callable( $tab['callback'] ?? null ) ) {
				$tabs[ $key ]['callback'] = function () use ( $key, $tab ): void {
					$title = apply_filters( "woocommerce_product_{$key}_tab_title", $tab['title'] ?? '', $key );
					$close = $this->marks->open( 'tab' );
					// Its title goes through the page's translation with it.
					echo '<p>' . wp_kses_post( (string) $title ) . '</p>';
					call_user_func( $tab['callback'], $key, $tab );
					$close();
				};
			}
		}
		return $tabs;
	}

	public function mark_form(): void {
		if ( get_the_ID() === $this->queried_id ) {
			add_action( 'woocommerce_after_add_to_cart_form', $this->marks->open( 'form' ), PHP_INT_MAX );
		}
	}

	public function read( Outcome $outcome ): bool {
		$this->has_table = $this->has_table || did_action( 'woocommerce_product_additional_information' );
		// Some themes take the reviews out of the tabs.
		$this->has_reviews = $this->has_reviews || did_filter( 'comments_template' );
		return null === $this->former_address() && parent::read( $outcome );
	}

	public function is_at( string $location ): bool {
		return null === $this->former_address() && parent::is_at( $location );
	}

	public function refusal( Outcome $outcome ): Failure {
		$id      = '' === $outcome->location ? $this->queried_id : ProductAddress::product_id( $outcome->location );
		$other   = 'product' === get_post_type( $id ? $id : -1 ) ? Access::published_product( $id ) : null;
		$is_gone = null !== $this->former_address();
		if ( $other && ( $is_gone || $other->get_id() !== $this->post_id() ) ) {
			$message = "This product's page leads to another product. Tell the shopper, and read it by productId.";
			$details = array(
				'url'       => Url::readable( $other->get_permalink() ),
				'productId' => $other->get_id(),
			);
			return new Failure( 'not_found', 'product_moved', $message, $details );
		}
		return $is_gone ? $this->not_found() : parent::refusal( $outcome );
	}

	protected function post_id(): int {
		return $this->product()->get_id();
	}

	protected function is_drawn(): bool {
		return $this->drawing->parts( 'price', 'summary', 'content', 'form', 'tab' )
			|| $this->drawing->find( '//h1[contains(@class, "product_title") or contains(@class, "post-title")]' );
	}

	protected function not_found(): Failure {
		$message = 'url is not the page of a product of this shop. Find the product with search_products.';
		return $this->asked_id()
			? Access::product_not_found( $this->asked_id() )
			: new Failure( 'not_found', 'product_not_found', $message );
	}

	/** @param array<string, mixed> $block */
	protected function skips( array $block ): bool {
		$this->has_table   = $this->has_table || 'woocommerce/product-specifications' === $block['blockName'];
		$this->has_reviews = $this->has_reviews || 'woocommerce/product-reviews' === $block['blockName'];
		return parent::skips( $block )
			|| ( preg_match( self::SKIPPED_BLOCKS, (string) $block['blockName'] ) && ! doing_filter( 'the_content' ) );
	}

	private function asked_id(): int {
		return is_numeric( $this->request['productId'] ) ? (int) $this->request['productId'] : 0;
	}

	/** A pasted address of a product that is gone. Its page may still say where to go. */
	private function former_address(): ?string {
		$is_gone = ! $this->asked_id() && ! Access::published_product( ProductAddress::product_id( $this->url() ) );
		return $is_gone ? ProductAddress::under_product_base( $this->url() ) : null;
	}
}
