import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK, waitForPort } from '../lib/ports';
import { findProgram, run } from '../lib/programs';
import type { Site } from '../site/site';

/** Serves the site a second time, as a small host does: through nginx, with this many PHP-FPM workers. */
export async function serveWithFpm(
	{ folder, url }: Site,
	workers: number
): Promise< Pick< Site, 'url' | 'stop' > > {
	const version = await run( 'php', [ '-r', 'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;' ] );
	const [ fpm, nginx ] = [
		findProgram( `php-fpm${ version }`, 'php-fpm' ),
		findProgram( 'nginx' ),
	];
	if ( ! fpm || ! nginx ) {
		throw new Error(
			'This part needs nginx and PHP-FPM. On Debian: apt-get install nginx php-fpm'
		);
	}
	const [ port, fpmPort ] = [ await freePort(), await freePort() ];
	const [ poolFile, nginxFile ] = [ join( folder, 'fpm.conf' ), join( folder, 'nginx.conf' ) ];
	await writeFile(
		poolFile,
		`[global]\nerror_log = ${ folder }/fpm.log\n[www]\nlisten = ${ LOOPBACK }:${ fpmPort }\npm = static\npm.max_children = ${ workers }\n`
	);
	const parameters = Object.entries( {
		SCRIPT_FILENAME: join( folder, 'index.php' ),
		SCRIPT_NAME: '/index.php',
		REQUEST_URI: '$request_uri',
		REQUEST_METHOD: '$request_method',
		QUERY_STRING: '$query_string',
		HTTP_HOST: new URL( url ).host,
	} ).map( ( [ name, value ] ) => `fastcgi_param ${ name } "${ value }";` );
	const scratch = [ 'client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi' ].map(
		( name ) => `${ name }_temp_path ${ name };`
	);
	await writeFile(
		nginxFile,
		`daemon off; master_process off; pid nginx.pid; events {}
		http {
			access_log off; ${ scratch.join( ' ' ) }
			server {
				listen ${ LOOPBACK }:${ port };
				location / { fastcgi_pass ${ LOOPBACK }:${ fpmPort }; ${ parameters.join( ' ' ) } }
			}
		}`
	);
	const servers = [
		spawn( fpm, [ '--nodaemonize', '--allow-to-run-as-root', '--fpm-config', poolFile ] ),
		spawn( nginx, [ '-p', folder, '-c', nginxFile, '-e', '/dev/null' ] ),
	];
	await Promise.all( [ port, fpmPort ].map( ( one ) => waitForPort( one ) ) );
	return {
		url: `http://${ LOOPBACK }:${ port }`,
		async stop() {
			await Promise.all(
				servers.map( ( server ) => server.kill() && once( server, 'exit' ) )
			);
		},
	};
}
