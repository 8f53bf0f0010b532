import fc from 'fast-check';
import { agentOn } from '../../support/agent';
import { changeProduct } from '../../support/catalogue';
import { onEachDatabase } from '../../support/databases';
import { FAULTS, onNextWrite } from '../../support/faults';
import { expect } from '../../support/fixtures';

const OPERATIONS = process.env.WEBMCP_LAB_LONG ? 1000 : 40;
const PRICES = { 101: 1290, 102: 2490, 103: 1680, 106: 1490, 110: 1890 };
const SOLD_OUT = 117;

const operation = fc.record( {
	kind: fc.constantFrom( 'add', 'add', 'add', 'update', 'remove' ),
	tab: fc.nat( 1 ),
	id: fc.constantFrom( ...Object.keys( PRICES ).map( Number ), SOLD_OUT ),
	quantity: fc.integer( { min: 1, max: 4 } ),
	hasRequestId: fc.boolean(),
	fault: fc.option( fc.constantFrom( ...Object.keys( FAULTS ) ), {
		freq: 2,
	} ),
	settlingFails: fc.constantFrom( false, false, true ),
} );

const quantitiesOf = ( { items } ) =>
	Object.fromEntries(
		items.map( ( item ) => [ item.variationId ?? item.productId, item.quantity ] )
	);

onEachDatabase( ( test ) => {
	test( `over ${ OPERATIONS } random operations with faults, the server's cart is what the tools reported`, async ( {
		agent,
		site,
		context,
	} ) => {
		test.setTimeout( 60_000 + OPERATIONS * 3000 );
		await changeProduct( site, 103, {
			manage_stock: true,
			stock_quantity: 5,
		} );
		const tabs = [ agent, agentOn( await context.newPage(), site ) ];
		await Promise.all( tabs.map( ( tab ) => tab.open() ) );
		const keys = {};
		const statuses = {};
		let model = {};

		for ( const [ step, next ] of fc
			.sample( operation, {
				seed: 28,
				numRuns: OPERATIONS,
				unbiased: true,
			} )
			.entries() ) {
			const { kind, id, quantity, fault } = next;
			const tab = tabs[ next.tab ];
			const label = `step ${ step }: ${ JSON.stringify( next ) }`;
			const key = keys[ id ] ?? 'none';
			const [ tool, args, wanted ]: any = {
				add: [
					'add_to_cart',
					{
						productId: id,
						quantity,
						requestId: next.hasRequestId ? `step ${ step }` : null,
					},
					( model[ id ] ?? 0 ) + quantity,
				],
				update: [ 'update_cart_item', { key, quantity }, quantity ],
				remove: [ 'remove_from_cart', { key }, 0 ],
			}[ kind ];
			const applied = Object.fromEntries(
				Object.entries( { ...model, [ id ]: wanted } ).filter( ( [ , held ] ) => held )
			);

			if ( fault ) {
				await onNextWrite( tab.page, FAULTS[ fault ] );
			}
			if ( next.settlingFails ) {
				await tab.page.route( /webmcp=settle/, ( route ) => route.abort() );
			}
			let result = await tab.call( tool, args );
			await tab.page.unrouteAll( { behavior: 'wait' } );
			statuses[ result.status ] = ( statuses[ result.status ] ?? 0 ) + 1;

			if ( result.status === 'unknown_outcome' ) {
				result = await tab.call( 'get_cart' );
				expect( [ model, applied ], label ).toContainEqual( quantitiesOf( result.cart ) );
				model = quantitiesOf( result.cart );
			} else if ( result.status === 'ok' ) {
				expect( result.added, label ).toBe( kind === 'add' ? quantity : undefined );
				model = applied;
			} else {
				const impossible =
					id === SOLD_OUT ||
					( id === 103 && wanted > 5 ) ||
					( kind !== 'add' && ! model[ id ] );
				expect( impossible, `${ label } ${ result.error }` ).toBe( true );
			}
			if ( result.status === 'ok' ) {
				const subtotal = Object.entries< number >( model ).reduce(
					( total, [ item, held ] ) => total + PRICES[ item ] * held,
					0
				);
				expect(
					[ quantitiesOf( result.cart ), result.cart.totals.subtotal ],
					label
				).toEqual( [ model, subtotal ] );
				result.cart.items.forEach(
					( item ) => ( keys[ item.variationId ?? item.productId ] = item.key )
				);
			}
			expect( await agent.serverQuantities(), label ).toEqual( model );
		}
		console.log( statuses );
		expect( Object.keys( statuses ) ).toEqual(
			expect.arrayContaining( [ 'ok', 'refused', 'not_found', 'unknown_outcome' ] )
		);
	} );
} );
