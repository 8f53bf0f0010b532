import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { freePort, LOOPBACK } from '../../scripts/lib/ports';
import { findProgram } from '../../scripts/lib/programs';
import { startMariaDb } from '../../scripts/site/mariadb';
import { hasPhpWith, servePhp } from '../../scripts/site/native-php';
import { test } from './fixtures';
import { missingPlugins, startTestSite } from './test-site';

/** The demo shop on MariaDB, behind two PHP servers that take the requests in turn. */
async function startCluster() {
	const database = await startMariaDb();
	const [ front, second ] = [ await freePort(), await freePort() ];
	const url = `http://localhost:${ front }`;
	const site = await startTestSite( {
		constants: { ...database.constants, WP_HOME: url, WP_SITEURL: url },
	} );
	const stopSecond = await servePhp( {
		documentRoot: site.documentRoot,
		path: '',
		port: second,
	} );

	const ports = [ Number( new URL( site.url ).port ), second ];
	let turn = 0;
	const balancer = createServer( ( incoming, outgoing ) => {
		const { method, headers, url: path } = incoming;
		const onward = request(
			{
				host: LOOPBACK,
				port: ports[ turn++ % 2 ],
				method,
				headers,
				path,
			},
			( reply ) => reply.pipe( outgoing.writeHead( reply.statusCode, reply.headers ) )
		);
		incoming.pipe( onward.on( 'error', () => outgoing.destroy() ) );
	} ).listen( front, LOOPBACK );
	await once( balancer, 'listening' );

	await site.snapshot();
	return {
		...site,
		url,
		async stop() {
			balancer.close().closeAllConnections();
			await stopSecond();
			await site.stop();
			await database.stop();
		},
	};
}

const onMariaDb = test.extend( {
	async site( { sites }, use ) {
		test.skip( missingPlugins( {} ).length > 0, 'needs woocommerce' );
		test.skip(
			! findProgram( 'mariadbd' ) || ! ( await hasPhpWith( 'mysqli' ) ),
			'needs mariadb-server and PHP with mysqli'
		);
		if ( ! sites.has( 'cluster' ) ) {
			sites.set( 'cluster', await startCluster() );
		}
		const site = sites.get( 'cluster' );
		await site.php(
			`global $wpdb;
			foreach ( [ 'words', 'counts', 'timelines' ] as $name ) $wpdb->query( "DROP TABLE IF EXISTS {$wpdb->prefix}webmcp_lab_$name" );`
		);
		await site.reset();
		await use( site );
		test.expect( await site.complaints() ).toEqual( [] );
	},
} );

/** Declares the same tests for SQLite, and for MariaDB behind two servers. */
export function onEachDatabase( declare: ( variant: typeof test ) => void ) {
	test.describe( 'SQLite', () => declare( test ) );
	test.describe( 'MariaDB behind two servers', () => declare( onMariaDb ) );
}
