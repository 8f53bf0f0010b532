import { expect, test } from '../../support/fixtures';

test( 'a new local site takes its first admin requests at once without a database error', async ( {
	site,
} ) => {
	await Promise.all(
		Array.from( { length: 4 }, () =>
			fetch( `${ site.url }/wp-admin/admin-ajax.php?action=none` )
		)
	);
	expect( await site.php( "return get_option( 'woocommerce_newly_installed' );" ) ).toBe( 'no' );
	expect( await site.complaints() ).toEqual( [] );
} );
