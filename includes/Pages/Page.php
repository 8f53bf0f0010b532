<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;
use WP_REST_Request;

/** A page that tools read. WordPress serves it as always, and this tells what came of that. */
abstract class Page {
	/** By the kind that a tool declares. */
	public const CLASSES = array(
		'product'   => ProductPage::class,
		'post'      => PostPage::class,
		'shop'      => ListingPage::class,
		'posts'     => ListingPage::class,
		'checkout'  => OwnPage::class,
		'myaccount' => OwnPage::class,
	);

	protected string $kind;

	/** @var WP_REST_Request The tool's arguments. */
	protected WP_REST_Request $request;

	final public function __construct( string $kind, WP_REST_Request $request ) {
		$this->kind    = $kind;
		$this->request = $request;
	}

	/** @throws Failure If it stays closed, whatever the page would show this visitor. */
	abstract public function address(): string;

	/** @param callable(): void $stop Ends the page, once the rest of it cannot change the answer. */
	abstract public function watch( callable $stop ): void;

	/** Whether the visitor got what the address stands for, and not something in its place. */
	abstract public function read( Outcome $outcome ): bool;

	/** Whether a redirect leads to this page under another name. */
	public function is_at( string $location ): bool {
		return false;
	}

	public function refusal( Outcome $outcome ): Failure {
		return Access::page_withheld( Url::readable( $this->address() ) );
	}

	/** @param array<string, mixed> $block */
	protected static function is_frame( array $block ): bool {
		return 'core/template-part' === $block['blockName']
			&& preg_match( '/^(header|footer)/', $block['attrs']['slug'] ?? '' );
	}

	/** Runs after every other callback, also those that are added later at the last priority. */
	protected static function at_end_of( string $hook, callable $callback ): void {
		add_action( $hook, static fn () => add_action( $hook, $callback, PHP_INT_MAX ), PHP_INT_MAX - 1 );
	}
}
