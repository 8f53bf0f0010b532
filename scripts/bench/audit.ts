import type { Browser } from 'playwright';
import { checkShop } from '../../src-ts/cli/audit';
import type { Site } from '../site/site';
import { ratio, type Figure } from './measure';
import { seed } from './scale';

const AT_A_TIME = 2;

/** Fetches each product's page and puts it in a trial cart, two at a time, and compares nothing. */
async function fetchAlone(
	browser: Browser,
	url: string,
	products: { url: string; item?: number }[]
): Promise< void > {
	const cart = `${ url }/wp-json/wc/store/v1/cart`;
	const work = async (): Promise< void > => {
		const { request } = await browser.newContext();
		const headers = { Nonce: ( await request.get( cart ) ).headers().nonce ?? '' };
		for ( let product; ( product = products.shift() ); ) {
			await request.get( product.url );
			if ( product.item ) {
				await request.post( `${ cart }/add-item`, { headers, data: { id: product.item } } );
				await request.delete( `${ cart }/items`, { headers } );
			}
		}
	};
	await Promise.all( Array.from( { length: AT_A_TIME }, work ) );
}

/** Needs the first 100 products to be seeded, and adds 100 more. */
export async function* audit( site: Site, browser: Browser ): AsyncGenerator< Figure > {
	await seed( site, 200 );
	let start = performance.now();
	const { products, counts } = await checkShop( browser, new URL( site.url ), 'all' );
	const ours = ( performance.now() - start ) / 1000;
	if ( counts.differs || counts.not_checked ) {
		throw new Error(
			`The check did not agree: ${ JSON.stringify( products.find( ( { status } ) => status !== 'agrees' ) ) }`
		);
	}

	start = performance.now();
	await fetchAlone(
		browser,
		site.url,
		products.map( ( { url, purchase } ) => ( {
			url,
			item: purchase?.variationId ?? purchase?.productId,
		} ) )
	);
	// The check keeps only the first 200 that agree.
	const alone = ( ( performance.now() - start ) / 1000 / products.length ) * counts.agrees;
	yield ratio(
		`A check of ${ counts.agrees } products, against their pages and trial carts alone`,
		[ [ ours ], [ alone ] ],
		's',
		1.5
	);
}
