import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { productPage } from '../../src-ts/tools/details/product-page';

const text = ( maxLength ) =>
	fc.string( { unit: fc.constantFrom( '茶', 'a', ' ', '😀' ), maxLength, size: 'max' } );
const awkward = fc.string( {
	unit: fc.constantFrom( '茶', '\n', '"', '😀', '\u0001' ),
	minLength: 1,
	maxLength: 2000,
	size: 'max',
} );

test( 'the pages of a product lose nothing, and its extras keep each within 1,500 characters', () => {
	fc.assert(
		fc.property(
			fc.record( {
				description: text( 1500 ),
				notes: text( 900 ),
				tabs: fc.array( awkward, { maxLength: 3 } ),
				related: fc.array( text( 40 ), { maxLength: 10 } ),
				partCount: fc.integer( { min: 0, max: 25 } ),
			} ),
			( { description, notes, tabs, related: names, partCount } ) => {
				const all = Array.from( { length: partCount }, ( _, variationId ) => ( {
					variationId,
					options: { Size: `S${ variationId }` },
					price: 100,
					inStock: true,
				} ) );
				const related = names.map( ( name, id ) => ( { id, name } ) );
				const pages = [];
				for ( let page = 1; page; page = pages.at( -1 ).nextPage ) {
					const variations =
						partCount > 10 ? all.slice( 10 * page - 10, 10 * page ) : all;
					const product = {
						id: 1,
						name: 'Tea',
						price: 100,
						inStock: true,
						url: 'https://shop.test/tea/',
						description,
						variations,
					};
					const details = tabs.map( ( body, place ) => ( {
						title: `Tab ${ place }`,
						text: body,
					} ) );
					const answer = {
						currency: 'TWD',
						product,
						partCount,
						partPages: Math.ceil( partCount / 10 ),
						notes,
						details,
						related,
					};
					pages.push( { status: 'ok', ...productPage( answer, page ) } );
				}

				const gathered = ( field ) =>
					pages.flatMap( ( { product } ) => product[ field ] ?? [] );
				expect( gathered( 'description' ).join( '' ) ).toBe( description );
				expect( gathered( 'notes' ).join( '' ) ).toBe( notes );
				expect( gathered( 'related' ) ).toEqual( related );
				expect( gathered( 'variations' ) ).toEqual( all );
				tabs.forEach( ( body, place ) => {
					const pieces = gathered( 'details' ).filter(
						( { title } ) => title === `Tab ${ place }`
					);
					expect( pieces.map( ( piece ) => piece.text ).join( '' ) ).toBe( body );
					expect( pieces.every( ( piece ) => piece.text.isWellFormed() ) ).toBe( true );
				} );
				expect(
					Math.max( ...pages.map( ( page ) => JSON.stringify( page ).length ) )
				).toBeLessThanOrEqual( 1500 );
			}
		),
		{ seed: 28, numRuns: 300 }
	);
} );
