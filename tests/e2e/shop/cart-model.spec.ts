import fc from 'fast-check';
import { agentOn } from '../../support/agent';
import { changeProduct } from '../../support/catalogue';
import { onEachDatabase } from '../../support/databases';
import { FAULTS, onNextWrite, SERVER_FAULTS, WRITES } from '../../support/faults';
import { expect } from '../../support/fixtures';
import { card } from '../../support/storefront';

/** The long run is split, so that its parts go side by side. Both databases together make 10,000. */
const [ SEEDS, OPERATIONS ] = process.env.WEBMCP_LAB_LONG
	? [ [ 28, 29, 30, 31, 32 ], 1000 ]
	: [ [ 28 ], 100 ];
const PRICES = { 101: 1290, 102: 2490, 103: 1680, 106: 1490, 110: 1890 };
const SOLD_OUT = 117;
const LIMITED = { id: 103, stock: 5 };

const item = fc.record( {
	id: fc.constantFrom( ...Object.keys( PRICES ).map( Number ), SOLD_OUT ),
	quantity: fc.integer( { min: 1, max: 4 } ),
} );
const operation = fc.record( {
	kind: fc.constantFrom( 'add', 'add', 'add', 'addMany', 'update', 'remove', 'remove', 'ship' ),
	tab: fc.nat( 1 ),
	items: fc.array( item, { minLength: 1, maxLength: 3 } ),
	hasRequestId: fc.boolean(),
	fault: fc.option(
		fc.constantFrom( ...Object.keys( FAULTS ), ...Object.keys( SERVER_FAULTS ) ),
		{ freq: 2 }
	),
	settlingFails: fc.constantFrom( false, false, true ),
	isUndone: fc.constantFrom( false, false, false, true ),
} );

const quantitiesOf = ( { items } ) =>
	Object.fromEntries(
		items.map( ( line ) => [ line.variationId ?? line.productId, line.quantity ] )
	);

/** The call for an operation, and the cart that it would give. Null where the shop must refuse it. */
function plan(
	{ kind, items, hasRequestId }: any,
	model,
	keys,
	requestId
): [ string, object, any ] {
	const [ { id, quantity } ] = items;
	const key = keys[ id ] ?? 'none';
	const lines = ( kind === 'addMany' ? items : [ items[ 0 ] ] ).map( ( one ) => ( {
		productId: one.id,
		quantity: one.quantity,
	} ) );
	const added = lines.reduce(
		( cart, line ) => ( {
			...cart,
			[ line.productId ]: ( cart[ line.productId ] ?? 0 ) + line.quantity,
		} ),
		model
	);
	const { [ id ]: held, ...without } = model;
	const once = hasRequestId ? { requestId } : {};
	const [ tool, args, cart ] = {
		add: [ 'add_to_cart', { ...lines[ 0 ], ...once }, added ],
		addMany: [ 'add_many_to_cart', { items: lines, ...once }, added ],
		update: [ 'update_cart_item', { key, quantity }, held && { ...model, [ id ]: quantity } ],
		remove: [ 'remove_from_cart', { key }, held && without ],
		ship: [
			'choose_shipping',
			{ rate: quantity % 2 ? 'Express' : 'Post' },
			Object.keys( model ).length && model,
		],
	}[ kind ];
	return [
		tool,
		args,
		cart && ! cart[ SOLD_OUT ] && ! ( cart[ LIMITED.id ] > LIMITED.stock ) ? cart : null,
	];
}

/** The notices that are due to a tab that last saw `known`, now that the cart is `before`. */
const noticesDue = ( known, before ) =>
	Object.keys( known )
		.filter( ( id ) => known[ id ] !== before[ id ] )
		.map( ( id ) => ( before[ id ] ? 'quantity_changed' : 'line_removed' ) )
		.sort();

onEachDatabase( ( test ) => {
	for ( const seed of SEEDS ) {
		test( `over ${ OPERATIONS } random operations with faults, the server's cart is what the tools reported (seed ${ seed })`, async ( {
			agent,
			site,
			context,
		} ) => {
			test.setTimeout( 60_000 + OPERATIONS * 5000 );
			await changeProduct( site, LIMITED.id, {
				manage_stock: true,
				stock_quantity: LIMITED.stock,
			} );
			await site.php( `$zone = new WC_Shipping_Zone( array_key_first( WC_Shipping_Zones::get_zones() ) );
				foreach ( [ 'Express' => 200, 'Post' => 50 ] as $title => $cost ) update_option( 'woocommerce_flat_rate_' . $zone->add_shipping_method( 'flat_rate' ) . '_settings', compact( 'title', 'cost' ) );
				wp_insert_post( [ 'post_type' => 'page', 'post_name' => 'bare', 'post_title' => 'Bare', 'post_status' => 'publish' ] );` );
			await site.addPlugin(
				// The theme's cart displays would double the requests. page-cart.spec.ts has those.
				"add_filter( 'pre_render_block', fn ( $html, $block ) => 'core/template-part' === $block['blockName'] ? '' : $html, 10, 2 );" +
					Object.entries( SERVER_FAULTS )
						.map(
							( [ name, code ] ) =>
								`if ( '${ name }' === ( $_SERVER['HTTP_X_FAULT'] ?? '' ) ) { ${ code } }`
						)
						.join( '\n' )
			);
			const tabs = [ agent, agentOn( await context.newPage(), site ) ];
			await Promise.all( tabs.map( ( tab ) => tab.open( '/bare/' ) ) );
			const keys = {};
			const statuses: Record< string, number > = {};
			const known = [ {}, {} ];
			let model = {};

			for ( const [ step, next ] of fc
				.sample( operation, { seed, numRuns: OPERATIONS, unbiased: true } )
				.entries() ) {
				const { kind, fault } = next;
				const tab = tabs[ next.tab ];
				const label = `step ${ step }: ${ JSON.stringify( next ) }`;
				const before = model;
				const [ tool, args, applied ] = plan( next, model, keys, `step ${ step }` );
				if ( fault in SERVER_FAULTS ) {
					await tab.page.route( WRITES, ( route ) =>
						route.continue( {
							headers: { ...route.request().headers(), 'x-fault': fault },
						} )
					);
				} else if ( fault ) {
					await onNextWrite( tab.page, FAULTS[ fault ] );
				}
				if ( next.settlingFails ) {
					await tab.page.route( /webmcp=settle/, ( route ) => route.abort() );
				}

				let result = await tab.call( tool, args );
				await tab.page.unrouteAll( { behavior: 'wait' } );
				const { status } = result;
				statuses[ status ] = ( statuses[ status ] ?? 0 ) + 1;
				if ( status === 'unknown_outcome' ) {
					result = await tab.call( 'get_cart' );
					model = quantitiesOf( result.cart );
					expect( [ before, applied ], label ).toContainEqual( model );
				} else if ( status === 'ok' ) {
					const count = ( cart ): number =>
						Object.values< number >( cart ).reduce( ( a, b ) => a + b, 0 );

					model = applied;
					expect( result.added, label ).toBe(
						kind.startsWith( 'add' ) ? count( model ) - count( before ) : undefined
					);
				} else {
					expect(
						! applied || fault in SERVER_FAULTS,
						`${ label } ${ result.error }`
					).toBe( true );
				}

				if ( result.status === 'ok' ) {
					const lines = [ ...result.cart.items ];
					for ( let page = 1; result.more && page < 3; page++ ) {
						lines.push( ...( await tab.call( 'get_cart', { page } ) ).cart.items );
					}
					const subtotal = Object.entries< number >( model ).reduce(
						( total, [ id, held ] ) => total + PRICES[ id ] * held,
						0
					);
					expect(
						[ quantitiesOf( { items: lines } ), result.cart.totals.subtotal ],
						label
					).toEqual( [ model, subtotal ] );
					const notices = ( result.cart.notices ?? [] )
						.map( ( { code } ) => code )
						.filter( ( code ) => code !== 'repeated_add' );
					expect( notices.sort(), label ).toEqual(
						noticesDue( known[ next.tab ], before )
					);
					expect(
						kind === 'ship' && status === 'ok' ? result.cart.shippingMethod : undefined,
						label
					).toBe( status === 'ok' ? ( args as any ).rate : undefined );
					lines.forEach(
						( line ) => ( keys[ line.variationId ?? line.productId ] = line.key )
					);
					known[ next.tab ] = model;
				}
				if (
					next.isUndone &&
					result.status === 'ok' &&
					JSON.stringify( model ) !== JSON.stringify( before )
				) {
					await card( tab.page, 'notice' )
						.getByRole( 'button', { name: 'Undo' } )
						.dispatchEvent( 'click' );
					await expect( card( tab.page, 'notice' ), label ).toContainText( 'Undone' );
					statuses.undone = ( statuses.undone ?? 0 ) + 1;
					model = before;
				}
				expect( await agent.serverQuantities(), label ).toEqual( model );
			}

			console.log( statuses );
			expect( Object.keys( statuses ) ).toEqual(
				expect.arrayContaining( [
					'ok',
					'refused',
					'not_found',
					'unknown_outcome',
					'undone',
				] )
			);
		} );
	}
} );
