import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from '../site/site';
import { count, interleave, ratio, type Figure } from './measure';
import { ownersScreens } from './owner';
import type { Shopper } from './shopper';
import { runScript } from './site';

const ROUNDS = 9;
const RARE = { keyword: 'zeppelin' };
const NARROW = { keyword: '外套', color: '黑色', maxPrice: 2000 };
const PRICE_PLUGIN = `<?php
foreach ( [ 'product', 'product_variation' ] as $type ) {
	add_filter( "woocommerce_{$type}_get_price", fn ( $price ) => '' === $price ? '' : $price * 0.9 );
}`;

/** Each search, the Store API's nearest query, and the time allowed against that. */
const SEARCHES: [ name: string, args: object, query: string, atMost: number ][] = [
	[ 'a rare keyword', RARE, 'search=zeppelin', 0.4 ],
	[ 'a keyword with no match', { keyword: 'trombone' }, 'search=trombone', 0.4 ],
	[ 'two Chinese words', { keyword: '輕量 外套' }, 'search=輕量外套', 0.4 ],
	[ 'a keyword in one of 21', { keyword: '外套' }, 'search=外套', 0.4 ],
	[ 'keyword, colour and price', NARROW, 'search=外套&max_price=2000', 0.5 ],
	[ 'a category', { category: '襯衫' }, 'category=kind-1', 1.1 ],
	[ 'a price bound', { maxPrice: 500 }, 'max_price=500', 1.1 ],
	[ 'a bound that nothing meets', { maxPrice: 1 }, 'max_price=1', 1.1 ],
	[ 'no condition', {}, '', 1.1 ],
];

/** Brings the seeded products up to this number, and builds the index. Resolves to what the build cost. */
export async function seed( site: Site, size: number ): Promise< Record< string, number > > {
	await runScript( site, 'seed.php', String( size ) );
	return JSON.parse( await runScript( site, 'index-costs.php', 'build' ) );
}

async function* searchTimes( shopper: Shopper, withPlugin: boolean ): AsyncGenerator< Figure > {
	for ( const [ name, args, query, atMost ] of SEARCHES ) {
		const samples = await interleave(
			withPlugin ? 5 : ROUNDS,
			async () => ( await shopper.tool( 'search_products', args ) ).ms,
			async () =>
				(
					await shopper.storeApi(
						`products?${ query }&orderby=price&order=asc&per_page=5`
					)
				).ms
		);
		yield ratio(
			`100,000 products${ withPlugin ? ' and a price plugin' : '' }: ${ name }`,
			samples,
			'ms',
			withPlugin ? 2 : atMost
		);
	}
}

/** The rare keyword's times, and the narrow search's memory. */
async function costsNow( shopper: Shopper ): Promise< { times: number[]; megabytes: number[] } > {
	const [ times ] = await interleave(
		21,
		async () => ( await shopper.tool( 'search_products', RARE ) ).ms,
		async () => 0
	);
	// The first request after seeding refills WooCommerce's caches.
	await shopper.tool( 'search_products', NARROW );
	const [ response ] = await Promise.all( [
		shopper.page.waitForResponse( /shop/ ),
		shopper.tool( 'search_products', NARROW ),
	] );
	return { times, megabytes: [ Number( response.headers()[ 'x-peak-memory' ] ) / 2 ** 20 ] };
}

/** Needs the first 100 products to be seeded.  */
export async function* scale( site: Site, shopper: Shopper ): AsyncGenerator< Figure > {
	const small = await costsNow( shopper );

	const built = Object( await seed( site, 100_000 ) );
	yield count( 'Index of 100,000 products: seconds to build', built.seconds );
	yield count( 'Its rows', built.rows );
	yield count( 'Its size: MB', built.megabytes );
	yield count( 'PHP peak memory of the build: MB', built.memory, 64 );
	yield* searchTimes( shopper, false );

	const large = await costsNow( shopper );
	yield ratio(
		'The rare keyword, 100,000 products against 100',
		[ large.times, small.times ],
		'ms',
		1.5
	);
	yield ratio(
		'PHP peak memory of keyword, colour and price, 100,000 against 100',
		[ large.megabytes, small.megabytes ],
		'MB',
		1.2
	);

	yield* ownersScreens( site );

	const plugin = join( site.folder, 'wp-content/mu-plugins/prices.php' );
	await writeFile( plugin, PRICE_PLUGIN );
	yield* searchTimes( shopper, true );
	await rm( plugin );

	yield ratio(
		'Saving a product, with the index against without',
		JSON.parse( await runScript( site, 'index-costs.php', 'save' ) ),
		'ms',
		1.1
	);
	await runScript( site, 'index-costs.php', 'posts' );
	const posts = await interleave(
		ROUNDS,
		async () => ( await shopper.tool( 'search_posts', { keyword: 'patience' } ) ).ms,
		async () =>
			(
				await shopper.storeApi(
					'../../../wp/v2/search?search=patience&subtype=post&per_page=5'
				)
			).ms
	);
	yield ratio(
		'`search_posts` for a word in all of 20,000 posts, against core’s search',
		posts,
		'ms',
		1.5
	);
}
