import { adminApi } from '../../support/admin';
import { expect, test } from '../../support/fixtures';

const item = ( key: string, body: object ) => ( {
	key,
	summary: '{}',
	body: JSON.stringify( body ),
} );

test( 'the history keeps JSON exactly, never changes a run, and refuses more when full', async ( {
	site,
	agent,
} ) => {
	// As on a site that was updated, where no activation hook ran.
	await site.php( `global $wpdb;
		$wpdb->query( "DROP TABLE IF EXISTS {$wpdb->prefix}webmcp_lab_history" );
		delete_option( 'webmcp_lab_history_version' );` );
	const api = await adminApi( agent, site );
	const body = {
		empty: {},
		list: [],
		text: '鍵盤 🎹 \' " \\ %s <b>\u0000',
		cut: '🎹'.slice( 0, 1 ),
	};
	const { id } = await api( 'history/run', item( 'a', body ) );
	expect( await api( 'history/run', item( 'a', { changed: true } ) ) ).toEqual( {
		id,
		isNew: false,
	} );
	expect( JSON.parse( ( await api( `history/run/bodies&ids=${ id }` ) )[ id ] ) ).toEqual( body );

	const check = await api( 'history/check', item( 'a', { done: 1 } ) );
	await api( 'history/check', item( 'a', { done: 2 } ) );
	expect( await api( `history/check/bodies&ids=${ check.id },${ id }` ) ).toEqual( {
		[ check.id ]: '{"done":2}',
	} );

	expect( await api( 'history/run', { ...item( 'b', {} ), body: '{' } ) ).toMatchObject( {
		code: 'rest_invalid_param',
	} );
	expect(
		await api( 'history/run', item( 'b', { text: 'x'.repeat( 3 * 2 ** 20 ) } ) )
	).toMatchObject( { code: 'history_item_too_large' } );
	await site.addPlugin( "add_filter( 'webmcp_lab_history_limit', fn () => 1024 );" );
	const large = item( 'b', { text: 'x'.repeat( 980 ) } );
	expect( await api( 'history/run', large ) ).toMatchObject( {
		code: 'history_full',
		message: expect.stringContaining( '1 KB' ),
	} );
	expect( await api( 'history/run' ) ).toMatchObject( [ { id } ] );
	expect( await api( 'history/run/delete', { ids: [ id, check.id ] } ) ).toEqual( {
		deleted: 1,
	} );
	expect( await api( 'history/run', large ) ).toMatchObject( { isNew: true } );
} );
