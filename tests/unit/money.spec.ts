import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { fromMinorUnits } from '../../src-ts/adapters/cart/money';

test( 'minor units convert exactly at any number of decimals', () => {
	fc.assert(
		fc.property(
			fc.bigInt( -( 10n ** 14n ), 10n ** 14n ),
			fc.constantFrom( 0, 2, 3, 4 ),
			( minor, decimals ) => {
				const shown = fromMinorUnits( String( minor ), decimals ).toFixed( decimals );
				expect( BigInt( shown.replace( '.', '' ) ) ).toBe( minor );
			}
		),
		{ seed: 28, numRuns: 2000 }
	);
	expect( JSON.stringify( fromMinorUnits( '1999', 2 ) ) ).toBe( '19.99' );
} );

test( 'an amount that is not known is null, never 0', () => {
	for ( const unknown of [ null, '', ' ', 'abc', '1.5' ] ) {
		expect( fromMinorUnits( unknown, 2 ) ).toBeNull();
	}
} );
