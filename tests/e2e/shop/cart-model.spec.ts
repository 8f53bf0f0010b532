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
const SWAPPED_IN = 102;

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
		fc.oneof(
			...Object.keys( { ...FAULTS, ...SERVER_FAULTS } ).map( ( name ) => ( {
				arbitrary: fc.constant( name ),
				// Each delay takes as long as some thirty other operations.
				weight: name === 'a long delay after the change' ? 1 : 8,
			} ) )
		),
		{ freq: 2 }
	),
	settlingFails: fc.constantFrom( false, false, true ),
	isUndone: fc.constantFrom( false, false, false, true ),
} );

const quantitiesOf = ( { items } ) =>
	Object.fromEntries(
		items.map( ( line ) => [ line.variationId ?? line.productId, line.quantity ] )
	);

const isInStock = ( cart ) => ! cart[ SOLD_OUT ] && ! ( cart[ LIMITED.id ] > LIMITED.stock );

const changeCode = ( held ) => ( held ? 'quantity_changed' : 'line_removed' );

const withLines = ( cart, lines ) =>
	lines.reduce(
		( sum, { productId, quantity } ) => ( {
			...sum,
			[ productId ]: ( sum[ productId ] ?? 0 ) + quantity,
		} ),
		cart
	);

/** The cart after an add, which a fault may have turned into another. */
function afterAdd( model, lines, fault ) {
	if ( fault === 'a swapped product' ) {
		return withLines(
			model,
			lines.map( ( line ) => ( { ...line, productId: SWAPPED_IN } ) )
		);
	}
	return fault === 'a cart emptied first'
		? withLines( {}, lines.slice( -1 ) )
		: withLines( model, lines );
}

/** The call for an operation, and the cart that it would give. Null where the shop must refuse it. */
function plan(
	{ kind, items, hasRequestId, fault }: any,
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
	const asked = withLines( model, lines );
	const added = isInStock( asked ) && afterAdd( model, lines, fault );
	const hasAll = lines.every( ( { productId } ) => added[ productId ] >= asked[ productId ] );
	const { [ id ]: held, ...without } = model;
	const once = hasRequestId ? { requestId } : {};
	const [ tool, args, cart ] = {
		add: [ 'add_to_cart', { ...lines[ 0 ], ...once }, added ],
		addMany: [ 'add_many_to_cart', { items: lines, ...once }, hasAll && added ],
		update: [ 'update_cart_item', { key, quantity }, held && { ...model, [ id ]: quantity } ],
		remove: [ 'remove_from_cart', { key }, held && without ],
		ship: [
			'choose_shipping',
			{ rate: quantity % 2 ? 'Express' : 'Post' },
			Object.keys( model ).length && model,
		],
	}[ kind ];
	return [ tool, args, cart && isInStock( cart ) ? cart : null ];
}

/** What an add that turned `before` into `after` must report: its `added`, and notices of the shop's own changes. */
function reportDue( args, before, after ) {
	const asked = withLines( {}, args.items ?? [ args ] );
	const growth = ( id ) => ( after[ id ] ?? 0 ) - ( before[ id ] ?? 0 );
	const changed = Object.keys( { ...before, ...after } ).filter( growth );
	const added = changed.reduce( ( sum, id ) => sum + Math.max( growth( id ), 0 ), 0 );
	const notices = changed
		.filter( ( id ) => ! asked[ id ] )
		.map( ( id ) => ( before[ id ] ? changeCode( after[ id ] ) : 'line_added' ) );
	return {
		added,
		notices:
			args.items || added === args.quantity ? notices : [ ...notices, 'quantity_adjusted' ],
	};
}

/** The notices that are due to a tab that last saw `known`, now that the cart is `before`. */
const noticesDue = ( known, before ) =>
	Object.keys( known )
		.filter( ( id ) => known[ id ] !== before[ id ] )
		.map( ( id ) => changeCode( before[ id ] ) );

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
				let due = { added: undefined, notices: [] };
				statuses[ status ] = ( statuses[ status ] ?? 0 ) + 1;
				if ( status === 'unknown_outcome' ) {
					result = await tab.call( 'get_cart' );
					model = quantitiesOf( result.cart );
					expect( [ before, applied ], label ).toContainEqual( model );
				} else if ( status === 'ok' ) {
					expect( applied, label ).not.toBeNull();
					model = applied;
					due = kind.startsWith( 'add' ) ? reportDue( args, before, model ) : due;
					expect( result.added, label ).toBe( due.added );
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
						.filter(
							( code ) => ! [ 'repeated_add', 'shipping_changed' ].includes( code )
						);
					expect( notices.sort(), label ).toEqual(
						[ ...noticesDue( known[ next.tab ], before ), ...due.notices ].sort()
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
