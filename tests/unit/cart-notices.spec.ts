import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { asKnown, noticesFor, withOwnWrite } from '../../src-ts/core/cart-notices';

const state = ( quantity, changes = [] ): any => ( {
	cart: {
		currency: 'TWD',
		items: quantity ? [ { key: 'a', name: 'Tea', quantity, unitPrice: 800 } ] : [],
	},
	changes,
	couponChanges: [],
} );

test( 'a write that is confirmed late brings the same notices as one confirmed at once', () => {
	fc.assert(
		fc.property( fc.nat( 3 ), fc.nat( 3 ), fc.nat( 3 ), ( seen, from, to ) => {
			const known = asKnown( state( seen ) );
			const write = state( to, [ { key: 'a', name: 'Tea', from, to } ] );
			const late = noticesFor( withOwnWrite( known, write ), state( to ), false );
			expect( late ).toEqual( noticesFor( known, write, false ) );
			expect( late ).toHaveLength( seen && seen !== from ? 1 : 0 );
		} ),
		{ seed: 28, numRuns: 500 }
	);
} );
