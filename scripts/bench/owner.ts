import { request } from 'playwright';
import type { Site } from '../site/site';
import { count, interleave, ratio, type Figure } from './measure';

const ROUNDS = 7;
const REST = '/?rest_route=/webmcp-lab/v1';
const ADDRESSES = {
	'the Start tab': '/wp-admin/tools.php?page=webmcp-lab&tab=start',
	'making tasks': `${ REST }/task-sample&live=1`,
	'planning a sample check': `${ REST }/check&scope=sample`,
	'planning a whole check': `${ REST }/check&scope=all`,
};

/** What the owner's screens ask of the server, against an empty admin page. */
export async function* ownersScreens( { url }: Site ): AsyncGenerator< Figure > {
	const admin = await request.newContext( { baseURL: url } );
	await admin.post( '/wp-login.php', {
		form: { log: 'admin', pwd: 'password' },
		maxRedirects: 0,
	} );
	const headers = {
		'X-WP-Nonce': await (
			await admin.get( '/wp-admin/admin-ajax.php?action=rest-nonce' )
		).text(),
		'X-Page-Cost': '1',
	};
	for ( const [ name, address ] of Object.entries( ADDRESSES ) ) {
		let bytes = 0;
		const time = async ( path: string ): Promise< number > => {
			const start = performance.now();
			const text = await (
				await admin.get( path, { headers, failOnStatusCode: true } )
			).text();
			bytes = path === address ? Number( text.match( /<!-- memory (\d+)/ )?.[ 1 ] ) : bytes;
			return performance.now() - start;
		};
		const samples = await interleave(
			ROUNDS,
			() => time( address ),
			() => time( '/wp-admin/tools.php?page=empty' )
		);
		yield ratio( `100,000 products: ${ name }, against an empty admin page`, samples, 'ms', 5 );
		yield count( 'Its PHP peak memory: MB', Math.round( bytes / 2 ** 20 ), 64 );
	}
	await admin.dispose();
}
