import { idsOf } from './calls';
import { interleave } from './measure';
import { KEYWORD, type Shopper } from './shopper';

type Samples = Promise< [ ours: number[], baseline: number[] ] >;

const ROUNDS = 21;

/** The ids of the first hundred seeded products that have no variations. */
const SEEDED = Array.from( { length: 100 }, ( _, place ) => place + 1 )
	.filter( ( number ) => number % 5 )
	.map( ( number ) => 1000 + 5 * number );

export const searchTimes = ( agent: Shopper, direct: Shopper ): Samples =>
	interleave(
		ROUNDS,
		async () => ( await agent.tool( 'search_products', { keyword: KEYWORD } ) ).ms,
		async () =>
			(
				await direct.storeApi(
					`products?search=${ KEYWORD }&orderby=price&order=asc&per_page=5`
				)
			).ms
	);

/** Reads a product that a search has just returned. */
export async function readTimes( agent: Shopper, direct: Shopper ): Samples {
	const [ productId ] = await idsOf( agent, KEYWORD );
	const { body } = await agent.tool( 'get_product', { productId } );
	return interleave(
		ROUNDS,
		async () => {
			await idsOf( agent, KEYWORD );
			return ( await agent.tool( 'get_product', { productId } ) ).ms;
		},
		() => direct.fetchPage( Object( body.product ).url )
	);
}

/** Reads products that the tab has never met. Needs the seeded ones. */
export function unknownReadTimes( agent: Shopper, direct: Shopper ): Samples {
	const [ ours, theirs ] = [ [ ...SEEDED ], [ ...SEEDED ] ];
	return interleave(
		11,
		async () => ( await agent.tool( 'get_product', { productId: ours.pop() } ) ).ms,
		() => direct.fetchPage( `/product/item-${ theirs.pop() }/` )
	);
}

/** Adds a product that was just read. Both carts hold that one line. */
export async function addTimes( agent: Shopper, direct: Shopper ): Samples {
	const [ productId ] = await idsOf( agent, KEYWORD );
	await direct.storeApi( 'cart' );
	return interleave(
		ROUNDS,
		async () => {
			await agent.tool( 'get_product', { productId } );
			const { ms } = await agent.tool( 'add_to_cart', { productId } );
			await agent.settle();
			return ms;
		},
		async () => ( await direct.storeApi( 'cart/add-item', { id: productId, quantity: 1 } ) ).ms
	);
}

/** Adds ten seeded products in one call, and in ten. Each sample has a new guest, who has read none of them. */
export function tenLineTimes( newGuest: () => Promise< Shopper > ): Samples {
	const items = SEEDED.slice( 0, 10 ).map( ( productId ) => ( { productId } ) );
	const timeOf = ( name: string, calls: object[] ) => async (): Promise< number > => {
		const { page, tool, settle } = await newGuest();
		// The first call also loads the tools' script.
		await tool( 'get_cart' );
		let total = 0;
		for ( const args of calls ) {
			total += ( await tool( name, args ) ).ms;
		}
		await settle();
		const { itemCount } = Object( ( await tool( 'get_cart' ) ).body.cart );
		if ( itemCount !== items.length ) {
			throw new Error( `${ name } added ${ itemCount } of ${ items.length } lines.` );
		}
		await page.context().close();
		return total;
	};
	return interleave(
		3,
		timeOf( 'add_many_to_cart', [ { items } ] ),
		timeOf( 'add_to_cart', items )
	);
}
