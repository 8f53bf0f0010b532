<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Shop\Catalog\Vocabulary;
use WP_REST_Request;

/** The conditions of a product search. Null means no condition. */
final class Criteria {
	public ?Keyword $keyword = null;
	public ?string $color    = null;
	public ?string $size     = null;
	public ?string $category = null;
	public ?float $min_price = null;
	public ?float $max_price = null;
	public bool $in_stock    = false;
	public bool $on_sale     = false;

	public static function from_request( WP_REST_Request $request ): self {
		$criteria            = new self();
		$criteria->keyword   = isset( $request['keyword'] ) ? new Keyword( $request['keyword'] ) : null;
		$criteria->color     = $request['color'];
		$criteria->size      = $request['size'];
		$criteria->category  = $request['category'];
		$criteria->min_price = $request['minPrice'];
		$criteria->max_price = $request['maxPrice'];
		$criteria->in_stock  = (bool) $request['inStock'];
		$criteria->on_sale   = (bool) $request['onSale'];
		return $criteria;
	}

	/** @return array<string, string> The colour and size asked for, by kind. */
	public function options(): array {
		return array_filter(
			array(
				Vocabulary::COLOR => $this->color,
				Vocabulary::SIZE  => $this->size,
			),
			'is_string'
		);
	}

	/**
	 * Drops the conditions one after another, down to the keyword.
	 *
	 * @return \Generator<string, self> What is left, by the name of the condition just dropped.
	 */
	public function loosened(): \Generator {
		$left = clone $this;
		if ( $left->has_bounds() ) {
			$left->min_price = null;
			$left->max_price = null;
			yield 'the price bounds' => $left;
		}
		if ( $left->on_sale ) {
			$left->on_sale = false;
			yield 'onSale' => $left;
		}
		if ( $left->in_stock ) {
			$left->in_stock = false;
			yield 'inStock' => $left;
		}
		foreach ( array( 'size', 'color', 'category' ) as $name ) {
			if ( null !== $left->$name ) {
				$left->$name = null;
				yield $name => $left;
			}
		}
	}

	/** The visibility term of the products that such a search leaves out. */
	public function excluding_term(): string {
		return $this->keyword ? 'exclude-from-search' : 'exclude-from-catalog';
	}

	public function asks_for_price(): bool {
		return $this->on_sale || $this->has_bounds();
	}

	public function has_bounds(): bool {
		return null !== $this->min_price || null !== $this->max_price;
	}

	public function allows_price( ?float $price ): bool {
		if ( null === $price ) {
			return ! $this->has_bounds();
		}
		return $price >= ( $this->min_price ?? 0.0 ) && $price <= ( $this->max_price ?? INF );
	}
}
