import { leave, openOwner, order, overcharge, preview } from '../../support/activity';
import { wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { ON_THE_STACK } from '../../support/stack';

/** Each round is twenty visits. The long run's day has 200. */
const ROUNDS = process.env.WEBMCP_LAB_LONG ? 10 : 1;

const SOLD_OUT = 117;
const FAULTY = { id: 103, price: 1680 };

for ( const [ shop, options ] of Object.entries( {
	'the demo shop': {},
	'the stack': ON_THE_STACK,
} ) ) {
	test.describe( shop, () => {
		test.use( options );

		test( `a day of ${ 20 * ROUNDS } mixed visits gives exactly its figures`, async ( {
			agent,
			site,
			page,
		} ) => {
			test.setTimeout( ROUNDS * 400_000 );
			// SQLite cannot parse the query by which Flexible Shipping locks an order.
			await site.addPlugin(
				`add_filter( 'query', fn ( $sql ) => str_contains( $sql, "POSITION('_' IN" ) ? 'SELECT 1 FROM wp_options WHERE 0' : $sql );`
			);
			await overcharge( site, FAULTY.id );
			const buy = () => order( agent, shop === 'the stack' );
			const search = ( keyword ) => agent.call( 'search_products', { keyword } );
			const add = ( productId, more = {} ) =>
				agent.call( 'add_to_cart', { productId, ...more } );
			const sold = [];

			const visits = {
				person: async () => {},
				async personWhoBuys() {
					await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
					await buy();
				},
				browser: () => search( '鍵盤' ),
				misser: () => search( 'Zither' ),
				async reader() {
					await search( '鍵盤' );
					await agent.open( '/docs/' );
					await agent.call( 'get_product', { productId: 102 } );
				},
				latecomer: () => add( SOLD_OUT ),
				async retrier() {
					await add( 101, { requestId: 'a' } );
					await add( 101, { requestId: 'a' } );
				},
				async buyer() {
					await search( '鍵盤' );
					await agent.call( 'get_product', { productId: 102 } );
					await add( 102, { quantity: 2 } );
					await preview( agent );
					sold.push( await buy() );
				},
			};
			const round = {
				person: 3,
				personWhoBuys: 1,
				browser: 6,
				misser: 3,
				reader: 3,
				latecomer: 2,
				retrier: 1,
				buyer: 1,
			};
			const day = Array.from( { length: ROUNDS }, () =>
				Object.entries( round ).flatMap( ( [ kind, count ] ) =>
					Array( count ).fill( visits[ kind ] )
				)
			).flat();
			// The first person comes with an agent, and meets the fault.
			day[ 0 ] = async () => {
				await agent.call( 'get_product', { productId: FAULTY.id } );
				expect( ( await add( FAULTY.id ) ).cart.notices ).toContainEqual( {
					code: 'price_changed',
					message: expect.stringMatching( /1780.*1680/ ),
				} );
			};
			for ( const visit of day ) {
				await agent.open( '/pricing/' );
				await visit();
				await leave( agent, site );
			}
			await wc( site, 'POST', `orders/${ sold[ 0 ].id }/refunds`, {
				amount: '490',
				api_refund: false,
			} as object );

			const times = ( count ) => count * ROUNDS;
			const owner = await openOwner( page, site );
			await expect
				.poll( () => owner.activity( 2 ) )
				.toMatchObject( {
					steps: {
						visit: times( 16 ) + 1,
						search: times( 13 ),
						product: times( 4 ) + 1,
						cart: times( 2 ) + 1,
						preview: times( 1 ),
					},
					failures: [ { tool: 'add_to_cart', code: 'out_of_stock', count: times( 2 ) } ],
					missedSearches: [ { keyword: 'zither', count: times( 3 ) } ],
					orders: {
						count: ROUNDS,
						total: sold.reduce( ( sum, { total } ) => sum + total, -490 ),
					},
					mismatches: [
						{ productId: FAULTY.id, quoted: FAULTY.price, charged: FAULTY.price + 100 },
					],
				} );
			const { calls, products } = await owner.activity( 2 );
			expect( calls ).toEqual( {
				search_products: times( 13 ),
				get_product: times( 4 ) + 1,
				add_to_cart: times( 4 ) + 1,
				prepare_checkout: times( 1 ),
			} );
			expect( products[ 0 ] ).toMatchObject( { productId: 102, count: times( 5 ) } );
			await owner.page.context().close();
		} );
	} );
}
