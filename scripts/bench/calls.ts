import { count, interleave, ratio, type Figure } from './measure';
import type { Shopper, Timed } from './shopper';

/** The lab page stores its whole record at each call, so many more rounds would measure that. */
const ROUNDS = 61;

type Call = () => Promise< Timed< unknown > >;

const timeOf =
	( ...calls: Call[] ) =>
	async (): Promise< number > => {
		let total = 0;
		for ( const call of calls ) {
			total += ( await call() ).ms;
		}
		return total;
	};

export async function idsOf( { tool }: Shopper, keyword: string ): Promise< number[] > {
	const { body } = await tool( 'search_products', { keyword } );
	return ( body.products as { id: number }[] ).map( ( { id } ) => id );
}

/** Each tool beside the bare Store API call. Each side has a guest, and so a cart, of its own. */
export async function* callTimes( agent: Shopper, direct: Shopper ): AsyncGenerator< Figure > {
	const [ id ] = await idsOf( agent, '鍵盤' );
	const [ jacket ] = await idsOf( agent, '外套' );
	await direct.storeApi( 'cart' );

	const pairs: [
		tool: string,
		args: object,
		atMost: number,
		...baseline: [ route: string, body?: object ][],
	][] = [
		[
			'search_products',
			{ keyword: '鍵盤' },
			1.1,
			[ 'products?search=鍵盤&orderby=price&order=asc&per_page=5' ],
		],
		[ 'add_to_cart', { productId: id }, 1.1, [ 'cart/add-item', { id, quantity: 1 } ] ],
		[ 'get_cart', {}, 1.1, [ 'cart' ] ],
		[
			'get_product',
			{ productId: jacket },
			0.7,
			[ `products/${ jacket }` ],
			[ `products?type=variation&parent=${ jacket }` ],
		],
	];
	let mostRequests = 0;
	for ( const [ name, args, atMost, ...baseline ] of pairs ) {
		const ours = (): Promise< Timed< unknown > > => agent.tool( name, args );
		const theirs = baseline.map( ( request ) => () => direct.storeApi( ...request ) );
		yield ratio(
			`\`${ name }\`: time`,
			await interleave( ROUNDS, timeOf( ours ), timeOf( ...theirs ) ),
			'ms',
			atMost
		);

		let requests = 0;
		const note = (): number => requests++;
		agent.page.on( 'request', note );
		await ours();
		agent.page.off( 'request', note );
		mostRequests = Math.max( mostRequests, requests );
	}
	yield count( 'Requests for any of these calls, once warm', mostRequests, 1 );
}
