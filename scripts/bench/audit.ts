import type { Browser } from 'playwright';
import { checkShop } from '../../src-ts/cli/audit';
import type { Site } from '../site/site';
import { ratio, type Figure } from './measure';

const AT_A_TIME = 2;

/** Shows each product's page and puts it in a trial cart, two at a time, and compares nothing. */
async function showAlone(
	browser: Browser,
	url: string,
	products: { url: string; item?: number }[]
): Promise< void > {
	const cart = `${ url }/wp-json/wc/store/v1/cart`;
	const work = async (): Promise< void > => {
		const page = await browser.newPage();
		const { request } = page;
		const headers = { Nonce: ( await request.get( cart ) ).headers().nonce ?? '' };
		for ( let product; ( product = products.shift() ); ) {
			await page.goto( product.url );
			if ( product.item ) {
				await request.post( `${ cart }/add-item`, { headers, data: { id: product.item } } );
				await request.delete( `${ cart }/items`, { headers } );
			}
		}
		await page.close();
	};
	await Promise.all( Array.from( { length: AT_A_TIME }, work ) );
}

/** Needs the first 100 products to be seeded. */
export async function* audit( site: Site, browser: Browser ): AsyncGenerator< Figure > {
	let start = performance.now();
	const { products, counts } = await checkShop( browser, new URL( site.url ), 'all' );
	const ours = ( performance.now() - start ) / 1000;
	if ( counts.differs || counts.not_checked ) {
		throw new Error(
			`The check did not agree: ${ JSON.stringify( products.find( ( { status } ) => status !== 'agrees' ) ) }`
		);
	}

	start = performance.now();
	await showAlone(
		browser,
		site.url,
		products.map( ( { url, purchase } ) => ( {
			url,
			item: purchase?.variationId ?? purchase?.productId,
		} ) )
	);
	const alone = ( performance.now() - start ) / 1000;
	yield ratio(
		`A check of ${ counts.agrees } products, against showing their pages and filling their trial carts`,
		[ [ ours ], [ alone ] ],
		's',
		1.5
	);
}
