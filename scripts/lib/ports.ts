import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const LOOPBACK = '127.0.0.1';

/** The wanted port if it is free; with none wanted, any free one. */
export async function freePort( wanted = 0 ): Promise< number > {
	const server = createServer().listen( wanted, LOOPBACK );
	await once( server, 'listening' ).catch( () => {
		throw new Error( `Port ${ wanted } is in use. Choose another: npm start -- --port 8890` );
	} );
	const { port } = server.address() as AddressInfo;
	await once( server.close(), 'close' );
	return port;
}

export async function waitForPort( port: number ): Promise< void > {
	for ( let tries = 0; tries < 600; tries++ ) {
		const socket = connect( port, LOOPBACK );
		try {
			await once( socket, 'connect' );
			return;
		} catch {
			await sleep( 50 );
		} finally {
			socket.destroy();
		}
	}
	throw new Error( `Nothing began to listen on port ${ port } within 30 seconds.` );
}
