import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { freePort, LOOPBACK } from '../lib/ports';

const STATIC_FILE = /\.(css|js|woff2?|ttf|png|jpe?g|gif|svg|webp)$/;

/**
 * A proxy for one site that lets a browser keep static files, as a real web server does.
 * PHP's own server sends nothing to cache by, so every page would load all of them again.
 */
export async function startStaticCache(
	url: string
): Promise< { server: string; stop: () => void } > {
	const site = new URL( url );
	const port = await freePort();
	const proxy = createServer( ( incoming, outgoing ) => {
		const { method, headers } = incoming;
		const { host, pathname, search } = new URL( incoming.url ?? '', site );
		if ( host !== site.host ) {
			outgoing.destroy();
			return;
		}
		const onward = request(
			{ host: LOOPBACK, port: site.port, method, headers, path: pathname + search },
			( reply ) => {
				if ( STATIC_FILE.test( pathname ) ) {
					reply.headers[ 'cache-control' ] = 'max-age=3600';
				}
				reply.pipe( outgoing.writeHead( reply.statusCode ?? 502, reply.headers ) );
			}
		);
		incoming.pipe( onward.on( 'error', () => outgoing.destroy() ) );
	} ).listen( port, LOOPBACK );
	await once( proxy, 'listening' );
	return {
		server: `http://${ LOOPBACK }:${ port }`,
		stop: () => proxy.close().closeAllConnections(),
	};
}
