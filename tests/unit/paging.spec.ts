import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { splitList, splitText } from '../../src-ts/core/paging';
import { withCart } from '../../src-ts/tools/cart/cart-result';

test( 'pages of text join to the text, fit their size and cut no character', () => {
	fc.assert(
		fc.property(
			fc.string( { unit: 'binary', maxLength: 200 } ),
			fc.integer( { min: 2, max: 50 } ),
			( text, size ) => {
				const pages = splitText( text, size );
				expect( pages.join( '' ) ).toBe( text );
				expect(
					pages.every( ( page ) => page.length <= size && page.isWellFormed() )
				).toBe( true );
			}
		),
		{ seed: 28, numRuns: 500 }
	);
} );

test( 'pages of a list hold every item once, in order', () => {
	fc.assert(
		fc.property(
			fc.array( fc.string() ),
			fc.integer( { min: 1, max: 60 } ),
			( items, size ) => {
				const pages = splitList( items, size );
				expect( pages.flat() ).toEqual( items );
				expect(
					pages.every(
						( page ) => page.length < 2 || JSON.stringify( page ).length <= size
					)
				).toBe( true );
			}
		),
		{ seed: 28 }
	);
} );

test( 'following nextPage shows every line of a cart, within the budget', () => {
	fc.assert(
		fc.property(
			fc.array( fc.string( { maxLength: 60 } ), {
				maxLength: 60,
				size: 'max',
			} ),
			( names ) => {
				const items = names.map( ( name, productId ) => ( {
					key: String( productId ).padStart( 32, 'a' ),
					productId,
					name,
					quantity: 1,
					unitPrice: 1,
					lineTotal: 1,
				} ) );
				const cart: any = {
					currency: 'TWD',
					itemCount: items.length,
					items,
					totals: { subtotal: 1, shipping: 0, total: 1 },
					shippingStatus: 'estimated',
				};
				const seen = [];
				for ( let page = 1; page; ) {
					const result: any = withCart( { status: 'ok' }, cart, {
						page,
					} );
					expect( JSON.stringify( result ).length ).toBeLessThanOrEqual( 1500 );
					seen.push( ...result.cart.items );
					page = result.nextPage;
				}
				expect( seen ).toEqual( items );
			}
		),
		{ seed: 28 }
	);
} );
