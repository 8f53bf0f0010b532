<?php
declare( strict_types=1 );

namespace WebMCPLab\Lint;

use PHPat\Selector\Selector;
use PHPat\Selector\SelectorInterface;
use PHPat\Test\Builder\Rule;
use PHPat\Test\PHPat;

/** Holds the direction of imports between the folders of includes/. PHPStan runs it. */
final class LayerRules {
	/** Each folder with those that it may import directly. It may also import whatever they may. */
	private const LAYERS = array(
		'Base'          => array(),
		'Visitor'       => array( 'Base' ),
		'Compat'        => array( 'Visitor' ),
		'Pages'         => array( 'Visitor' ),
		'Index'         => array( 'Visitor' ),
		'Content'       => array( 'Index' ),
		'Shop\Catalog'  => array( 'Index', 'Pages' ),
		'Shop\Fields'   => array( 'Shop\Catalog' ),
		'Shop\Search'   => array( 'Shop\Catalog' ),
		'Shop\Cart'     => array( 'Shop\Fields', 'Shop\Search' ),
		'Shop\Checkout' => array( 'Shop\Cart' ),
		'Shop\Orders'   => array( 'Shop\Checkout' ),
		'Activity'      => array( 'Shop\Orders' ),
		'Answers'       => array( 'Activity', 'Content' ),
		'Storefront'    => array( 'Activity', 'Content' ),
		'Owner'         => array( 'Answers', 'Storefront' ),
	);

	/** @return iterable<string, Rule> */
	public function test_imports_go_one_way(): iterable {
		foreach ( array_keys( self::LAYERS ) as $layer ) {
			yield $layer => PHPat::rule()
				->classes( self::select( $layer ) )
				->shouldNot()
				->dependOn()
				->classes( Selector::inNamespace( 'WebMCPLab' ) )
				->excluding( ...array_map( array( self::class, 'select' ), self::list_allowed( $layer ) ) )
				->because( 'imports go one way: see docs/architecture.md' );
		}
	}

	/** @return string[] */
	private static function list_allowed( string $layer ): array {
		$below = array_map( array( self::class, 'list_allowed' ), self::LAYERS[ $layer ] );
		return array_merge( array( $layer ), ...$below );
	}

	private static function select( string $layer ): SelectorInterface {
		return Selector::inNamespace( "WebMCPLab\\$layer" );
	}
}
