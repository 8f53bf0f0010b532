import type { Page } from 'playwright';
import { idsOf } from './calls';
import { definitionsOf } from '../lib/definitions';
import { count, type Figure } from './measure';
import type { Shopper } from './shopper';

/** What an agent without tools reads to do add-second: the page's accessibility tree at each step. */
async function snapshotBytes( page: Page, url: string ): Promise< number > {
	const steps = [
		(): Promise< unknown > => page.goto( `${ url }/shop/` ),
		(): Promise< unknown > =>
			page.goto( `${ url }/?s=鍵盤&post_type=product&orderby=price&max_price=3000` ),
		(): Promise< unknown > => page.getByRole( 'link', { name: '無線機械鍵盤' } ).last().click(),
		async (): Promise< void > => {
			await page.getByRole( 'spinbutton' ).fill( '2' );
			await page.getByRole( 'button', { name: 'Add to cart', exact: true } ).click();
		},
		async (): Promise< void > => {
			await page.goto( `${ url }/cart/` );
			await page.getByText( '4,980' ).last().waitFor();
		},
	];
	let bytes = 0;
	for ( const step of steps ) {
		await step();
		await page.waitForLoadState( 'networkidle' );
		bytes += Buffer.byteLength( await page.locator( 'body' ).ariaSnapshot() );
	}
	return bytes;
}

/** The longest result as the cart fills with everything in the demo shop. */
async function longestResult( shopper: Shopper ): Promise< number > {
	let longest = 0;
	const call = async ( name: string, args?: object ): Promise< Record< string, unknown > > => {
		const { body } = await shopper.tool( name, args );
		longest = Math.max( longest, JSON.stringify( body ).length );
		return body;
	};
	await call( 'search_products' );
	await call( 'search_posts', { keyword: '測試' } );
	for ( const keyword of [ '鍵盤', '耳機', '外套' ] ) {
		for ( const productId of await idsOf( shopper, keyword ) ) {
			const { product } = await call( 'get_product', { productId } );
			for ( const { variationId } of (
				product as { variations?: { variationId?: number }[] }
			 ).variations ?? [ {} ] ) {
				await call( 'add_to_cart', { productId, variationId } );
				await call( 'get_cart' );
				await call( 'prepare_checkout' );
			}
		}
	}
	return longest;
}

export async function* sizes(
	agent: Shopper,
	direct: Shopper,
	url: string
): AsyncGenerator< Figure > {
	const three = await agent.tool( 'search_products', { keyword: '鍵盤' } );
	yield count(
		'Result of a three-product search: bytes',
		three.bytes,
		600,
		( await direct.storeApi( 'products?search=鍵盤' ) ).bytes
	);

	const search = await agent.tool( 'search_products', {
		keyword: '鍵盤',
		maxPrice: 3000,
	} );
	const id = ( search.body.products as { id: number }[] )[ 1 ]?.id;
	const add = await agent.tool( 'add_to_cart', {
		productId: id,
		quantity: 2,
	} );
	await direct.storeApi( 'cart' );
	yield count(
		'Result of an add: bytes',
		add.bytes,
		479,
		( await direct.storeApi( 'cart/add-item', { id, quantity: 2 } ) ).bytes
	);
	yield count(
		'Longest result on the demo shop: characters',
		await longestResult( agent ),
		1500
	);

	const definitions = Buffer.byteLength( JSON.stringify( await definitionsOf( agent.page ) ) );
	yield count( 'The ten definitions: bytes', definitions, 6500 );

	await direct.page.context().clearCookies();
	const snapshots = await snapshotBytes( direct.page, url );
	const read = search.bytes + add.bytes;
	yield count(
		'`add-second`: bytes read in 2 calls, against 5 page snapshots',
		read,
		Math.floor( snapshots / 15 ),
		snapshots
	);
	yield count( 'The same, with the definitions', read + definitions, undefined, snapshots );
}
