import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LOOPBACK, waitForPort } from './ports';
import { findProgram } from './programs';

/** Serves one location, and keeps all its files in the folder. Gives the function that stops it. */
export async function startNginx(
	folder: string,
	port: number,
	location: string
): Promise< () => Promise< unknown > > {
	const config = join( folder, 'nginx.conf' );
	const scratch = [ 'client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi' ].map(
		( name ) => `${ name }_temp_path ${ name };`
	);
	await writeFile(
		config,
		`daemon off; master_process off; pid nginx.pid; events {}
		http {
			access_log off; ${ scratch.join( ' ' ) }
			proxy_cache_path pages keys_zone=pages:1m;
			server { listen ${ LOOPBACK }:${ port }; location / { ${ location } } }
		}`
	);
	const nginx = spawn(
		String( findProgram( 'nginx' ) ),
		[ '-p', folder, '-c', config, '-e', 'stderr' ],
		{ stdio: 'inherit' }
	);
	await waitForPort( port );
	return async () => nginx.kill() && once( nginx, 'exit' );
}
