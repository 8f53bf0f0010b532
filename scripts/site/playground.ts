import type { RunCLIArgs } from '@wp-playground/cli';
import { Server } from 'node:net';
import { LOOPBACK } from '../lib/ports';
import type { Placement, Runtime } from './runtime';

/** Playground has no option for the interface, and a site with a known password must stay local. */
async function onLoopbackOnly< T >( start: () => Promise< T > ): Promise< T > {
	const { listen } = Server.prototype;
	Server.prototype.listen = function ( this: Server, port: unknown, ...rest: unknown[] ): Server {
		const args = typeof port === 'number' ? [ port, LOOPBACK, ...rest ] : [ port, ...rest ];
		return Reflect.apply( listen, this, args );
	};
	try {
		return await start();
	} finally {
		Server.prototype.listen = listen;
	}
}

/** PHP as WebAssembly, for machines without PHP and for trying other PHP versions. */
export async function startPlayground(
	{ documentRoot, port, plugins }: Placement,
	php = '8.3'
): Promise< Runtime > {
	const { runCLI } = await import( '@wp-playground/cli' );
	const server = await onLoopbackOnly( () =>
		runCLI( {
			command: 'server',
			php: php as RunCLIArgs[ 'php' ],
			port,
			'site-url': `http://localhost:${ port }`,
			verbosity: 'quiet',
			wordpressInstallMode: 'do-not-attempt-installing',
			skipSqliteSetup: true,
			'mount-before-install': [
				{ hostPath: documentRoot, vfsPath: '/wordpress' },
				{ hostPath: __dirname, vfsPath: '/launcher' },
				...Object.entries( plugins ).map( ( [ slug, hostPath ] ) => ( {
					hostPath,
					vfsPath: `/wordpress/wp-content/plugins/${ slug }`,
				} ) ),
			],
		} )
	);
	return {
		async runSetup( parameters ) {
			await server.playground.run( {
				code: "<?php chdir( '/wordpress' ); require '/launcher/setup.php';",
				env: { SITE_SETUP: JSON.stringify( parameters ) },
			} );
		},
		stop: () => server[ Symbol.asyncDispose ](),
	};
}
