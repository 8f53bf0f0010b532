import { join } from 'node:path';
import { run } from '../lib/programs';
import type { Site } from '../site/site';
import { interleave, ratio, type Figure } from './measure';
import type { Shopper } from './shopper';

const ROUNDS = 15;

/** Catalogue sizes, each with the time allowed against the Store API's simpler search. */
const TIME_TARGETS: Record< number, number | undefined > = {
	100: undefined,
	10_000: 1.2,
	100_000: 1.5,
};

const SEARCH = { keyword: '外套', color: '黑色', maxPrice: 2000 };

export async function* scale( site: Site, shopper: Shopper ): AsyncGenerator< Figure > {
	const megabytes: number[] = [];
	let seeded = '0';
	for ( const [ size, atMost ] of Object.entries( TIME_TARGETS ) ) {
		await run(
			'php',
			[ '-d', 'memory_limit=512M', join( __dirname, 'seed.php' ), seeded, size ],
			site.folder
		);
		seeded = size;
		if ( atMost ) {
			const samples = await interleave(
				ROUNDS,
				async () => ( await shopper.tool( 'search_products', SEARCH ) ).ms,
				async () =>
					(
						await shopper.storeApi(
							'products?search=外套&max_price=2000&orderby=price&order=asc&per_page=5'
						)
					).ms
			);
			yield ratio(
				`Search by keyword, colour and price in ${ Number( size ).toLocaleString( 'en' ) } products`,
				samples,
				'ms',
				atMost
			);
		}
		const route = `webmcp-lab/products?keyword=${ SEARCH.keyword }&color=${ SEARCH.color }&maxPrice=${ SEARCH.maxPrice }`;
		// The first request after seeding refills WooCommerce's caches.
		await shopper.storeApi( route );
		megabytes.push(
			Number( ( await shopper.storeApi( route ) ).headers[ 'x-peak-memory' ] ) / 2 ** 20
		);
	}
	yield ratio(
		'PHP peak memory of that search, 100,000 products against 100',
		[ megabytes.slice( -1 ), megabytes.slice( 0, 1 ) ],
		'MB',
		1.2
	);
}
