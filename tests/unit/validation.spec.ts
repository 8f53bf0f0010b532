import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { publish } from '../../src-ts/core/schema';
import { createToolbox } from '../../src-ts/core/toolbox';
import { validate } from '../../src-ts/core/validate';
import { LAB_TOOLS } from '../../src-ts/tools';

const schemaOf = ( name ) => LAB_TOOLS.find( ( tool ) => tool.name === name ).input;
const fullWidth = ( text ) =>
	text.replace( /[!-~]/g, ( sign ) => String.fromCharCode( sign.charCodeAt( 0 ) + 0xfee0 ) );

test( 'a number means the same as digits, in either width', () => {
	fc.assert(
		fc.property( fc.nat( 10 ** 9 ), ( cents ) => {
			const maxPrice = cents / 100;
			for ( const typed of [
				maxPrice,
				String( maxPrice ),
				fullWidth( String( maxPrice ) ),
			] ) {
				expect(
					validate( schemaOf( 'search_products' ), {
						maxPrice: typed,
					} )
				).toEqual( { maxPrice, limit: 5, page: 1 } );
			}
		} ),
		{ seed: 28 }
	);
} );

test( 'null is absent, and an enum forgives case and width', () => {
	expect(
		validate( schemaOf( 'search_products' ), {
			keyword: null,
			limit: null,
			sort: 'ＰＲＩＣＥ_Desc',
		} )
	).toEqual( { limit: 5, page: 1, sort: 'price_desc' } );
} );

const REFUSED = {
	search_products: {
		maxPrice: [ '2,000', 'abc', -1, true, [ 1 ], '1e3', '' ],
		limit: [ 0, 21, 1.5 ],
		keyword: [ 5, '　', 'x'.repeat( 201 ) ],
		inStock: [ 'true', 1 ],
		sort: [ 'cheap' ],
		colour: [ 'x' ],
		constructor: [ 1 ],
	},
	add_to_cart: {
		productId: [ '102-M', -31, 0, 1.5, null, 2 ** 53 ],
		quantity: [ 0, -0.5, 10000 ],
		options: [ {}, [ 'M' ], [ { name: 'size' } ] ],
		requestId: [ 'x'.repeat( 501 ) ],
	},
};

for ( const [ tool, fields ] of Object.entries( REFUSED ) ) {
	test( `${ tool } refuses bad arguments, naming the field`, () => {
		for ( const [ field, values ] of Object.entries( fields ) ) {
			for ( const value of values ) {
				const args = {
					...( tool === 'add_to_cart' && { productId: 1 } ),
					[ field ]: value,
				};
				expect( () => validate( schemaOf( tool ), args ), JSON.stringify( args ) ).toThrow(
					new RegExp( `^${ field }` )
				);
			}
		}
	} );
}

test( 'limits count characters, not code units', () => {
	expect(
		validate( schemaOf( 'search_posts' ), { keyword: '𠮷'.repeat( 200 ) } )
	).toHaveProperty( 'keyword' );
} );

test( 'no input makes a tool throw, and every failure is complete', async () => {
	const broken: any = new Proxy( {}, { get: () => () => Promise.reject( new Error( 'down' ) ) } );
	const toolbox = createToolbox( {
		posts: broken,
		catalog: broken,
		cart: broken,
		contact: broken,
	} );
	for ( const tool of toolbox.offer( LAB_TOOLS ) ) {
		const named = fc.dictionary(
			fc.constantFrom( 'stray', ...Object.keys( tool.input.properties ) ),
			fc.jsonValue()
		);
		await fc.assert(
			fc.asyncProperty( fc.oneof( named, fc.jsonValue() ), async ( args ) => {
				expect( await tool.call( args ) ).toMatchObject( {
					error: expect.any( String ),
					code: expect.any( String ),
					retryable: expect.any( Boolean ),
				} );
			} ),
			{ seed: 28 }
		);
	}
} );

test( 'published schemas use only keywords that every provider takes', () => {
	const keywords = ( { properties = {}, items, ...own }: any ) => [
		...Object.keys( own ),
		...[ ...Object.values( properties ), items ].filter( Boolean ).flatMap( keywords ),
	];
	const used = new Set( LAB_TOOLS.flatMap( ( { input } ) => keywords( publish( input ) ) ) );
	expect( [ ...used ].sort() ).toEqual( [
		'description',
		'enum',
		'maximum',
		'minimum',
		'required',
		'type',
	] );
} );
