import { count, interleave, ratio, type Figure } from './measure';
import type { Shopper } from './shopper';

/** The lab page stores its whole record at each call, so many more rounds would measure that. */
const ROUNDS = 61;

export async function idsOf( { tool }: Shopper, keyword: string ): Promise< number[] > {
	const { body } = await tool( 'search_products', { keyword } );
	return ( body.products as { id: number }[] ).map( ( { id } ) => id );
}

/** Reading the cart beside the bare Store API call. Each side has a guest, and so a cart, of its own. */
export async function* callTimes( agent: Shopper, direct: Shopper ): AsyncGenerator< Figure > {
	const [ id ] = await idsOf( agent, '鍵盤' );
	const [ jacket ] = await idsOf( agent, '外套' );
	await agent.tool( 'add_to_cart', { productId: id } );
	await direct.storeApi( 'cart' );
	await direct.storeApi( 'cart/add-item', { id, quantity: 1 } );

	const samples = await interleave(
		ROUNDS,
		async () => ( await agent.tool( 'get_cart' ) ).ms,
		async () => ( await direct.storeApi( 'cart' ) ).ms
	);
	yield ratio( '`get_cart`: time', samples, 'ms', 1.1 );

	let mostRequests = 0;
	for ( const [ name, args ] of Object.entries( {
		search_products: { keyword: '鍵盤' },
		add_to_cart: { productId: id },
		get_cart: {},
		get_product: { productId: jacket },
	} ) ) {
		await agent.tool( name, args );
		let requests = 0;
		const note = (): number => requests++;
		agent.page.on( 'request', note );
		await agent.tool( name, args );
		agent.page.off( 'request', note );
		mostRequests = Math.max( mostRequests, requests );
	}
	yield count( 'Requests for a search, a read, an add or the cart, once warm', mostRequests, 1 );
}
