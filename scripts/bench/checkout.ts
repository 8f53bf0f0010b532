import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import type { Site } from '../site/site';
import { interleave, ratio, type Figure } from './measure';
import { seed } from './scale';
import { KEYWORD, openShopper, PUBLIC_PAGE, type Shopper } from './shopper';
import { runPhp, startBenchSite } from './site';

const ROUNDS = 11;

type Timer = () => Promise< { ms: number } >;

const compare = async (
	name: string,
	ours: Timer,
	baseline: Timer,
	atMost: number,
	rounds = ROUNDS
): Promise< Figure > =>
	ratio(
		name,
		await interleave(
			rounds,
			async () => ( await ours() ).ms,
			async () => ( await baseline() ).ms
		),
		'ms',
		atMost
	);

async function* estimateAndPreview( shopper: Shopper, shop: string ): AsyncGenerator< Figure > {
	const page: Timer = async () => ( { ms: await shopper.fetchPage( '/checkout/' ) } );
	const calls: Record< string, Timer > = {
		'An estimate': () => shopper.tool( 'estimate_shipping', { country: 'TW' } ),
		'A preview': () => shopper.tool( 'prepare_checkout' ),
	};
	for ( const [ name, call ] of Object.entries( calls ) ) {
		yield compare(
			`${ name } with ${ shop }, against fetching the checkout page`,
			call,
			page,
			1.5,
			5
		);
	}
}

async function* zones( site: Site, shopper: Shopper ): AsyncGenerator< Figure > {
	await shopper.tool( 'add_to_cart', { productId: 1005 } );
	await shopper.settle();
	for ( const [ from, to ] of [
		[ 0, 10 ],
		[ 10, 100 ],
	] ) {
		await runPhp(
			site,
			`foreach ( array_slice( array_keys( WC()->countries->get_countries() ), ${ from }, ${ to } - ${ from } ) as $place => $code ) {
				$zone = new WC_Shipping_Zone();
				$zone->set_zone_name( $code );
				$zone->add_location( $code, 'country' );
				update_option( "woocommerce_flat_rate_{$zone->add_shipping_method( 'flat_rate' )}_settings", [ 'title' => 'Post', 'cost' => 300 ] );
				update_option( "woocommerce_free_shipping_{$zone->add_shipping_method( 'free_shipping' )}_settings", [ 'title' => 'Free', 'requires' => 'min_amount', 'min_amount' => 3000 + $place ] );
			}`
		);
		yield compare(
			`\`get_shop_info\` with ${ to } zones, against a cart read`,
			() => shopper.tool( 'get_shop_info' ),
			() => shopper.storeApi( 'cart' ),
			1.5
		);
		yield* estimateAndPreview( shopper, `${ to } zones` );
	}
}

async function* synonyms( site: Site, shopper: Shopper ): AsyncGenerator< Figure > {
	const searchWith = ( groups: number ) => async (): ReturnType< Timer > => {
		await runPhp(
			site,
			`$lines = array_map( fn ( $n ) => mb_chr( 0x4E00 + $n ) . '品, ' . mb_chr( 0x7000 + $n ) . '物, w' . strtr( "$n", '0123456789', 'abcdefghij' ), range( 1, 5000 ) );
			WebMCPLab\\Base\\Settings::change( [ 'synonyms' => implode( "\\n", array_slice( $lines, 0, ${ groups } ) ) ] );`
		);
		return shopper.tool( 'search_products', { keyword: KEYWORD } );
	};
	for ( const groups of [ 500, 5000 ] ) {
		yield compare(
			`A search with ${ groups } synonyms, against none`,
			searchWith( groups ),
			searchWith( 0 ),
			1.2
		);
	}
}

async function* lines( site: Site, shopper: Shopper ): AsyncGenerator< Figure > {
	await seed( site, 250 );
	await runPhp(
		site,
		"$coupon = new WC_Coupon( 'tenth' ); $coupon->set_discount_type( 'percent' ); $coupon->set_amount( 10 ); $coupon->save();"
	);
	const simple = Array.from( { length: 250 }, ( _, place ) => place + 1 ).filter(
		( number ) => number % 5
	);
	const coupon = { code: 'tenth' };
	const thenRemove = ( apply: Timer ) => (): ReturnType< Timer > =>
		apply().finally( () =>
			shopper.settle().then( () => shopper.storeApi( 'cart/remove-coupon', coupon ) )
		);
	for ( const size of [ 20, 200 ] ) {
		while ( simple.length > 200 - size ) {
			await shopper.tool( 'add_many_to_cart', {
				items: simple
					.splice( 0, 10 )
					.map( ( number ) => ( { productId: 1000 + 5 * number } ) ),
			} );
		}
		await shopper.settle();
		await shopper.storeApi( 'cart' );
		yield compare(
			`A coupon on ${ size } lines, against the Store API’s`,
			thenRemove( () => shopper.tool( 'apply_coupon', coupon ) ),
			thenRemove( () => shopper.storeApi( 'cart/apply-coupon', coupon ) ),
			1.5,
			5
		);
		yield* estimateAndPreview( shopper, `${ size } lines` );
	}
}

/** What grows with a shop's zones, its synonyms and a cart's lines, at a usual size and ten times it. */
export async function* largeCheckout( browser: Browser ): AsyncGenerator< Figure > {
	const site = await startBenchSite();
	try {
		// WooCommerce's Mini-Cart takes seconds to draw 200 lines, which would hide the tools' own time.
		await writeFile(
			join( site.folder, 'wp-content/mu-plugins/no-mini-cart.php' ),
			"<?php add_filter( 'hooked_block_types', '__return_empty_array', 99 ); add_filter( 'pre_render_block', fn ( $html, $block ) => 'woocommerce/mini-cart' === $block['blockName'] ? '' : $html, 10, 2 );"
		);
		for ( const part of [ synonyms, lines, zones ] ) {
			yield* part( site, await openShopper( browser, site.url, PUBLIC_PAGE ) );
		}
	} finally {
		await site.stop();
	}
}
