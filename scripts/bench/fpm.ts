import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startNginx } from '../lib/nginx';
import { freePort, LOOPBACK, waitForPort } from '../lib/ports';
import { findProgram, run } from '../lib/programs';
import type { Site } from '../site/site';

/** Serves the site a second time, as a small host does: through nginx, with this many PHP-FPM workers. */
export async function serveWithFpm(
	{ folder, url }: Site,
	workers: number
): Promise< Pick< Site, 'url' | 'stop' > > {
	const version = await run( 'php', [ '-r', 'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;' ] );
	const fpm = findProgram( `php-fpm${ version }`, 'php-fpm' );
	if ( ! fpm || ! findProgram( 'nginx' ) ) {
		throw new Error(
			'This part needs nginx and PHP-FPM. On Debian: apt-get install nginx php-fpm'
		);
	}
	const [ port, fpmPort ] = [ await freePort(), await freePort() ];
	const poolFile = join( folder, 'fpm.conf' );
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
		SERVER_NAME: new URL( url ).hostname,
	} ).map( ( [ name, value ] ) => `fastcgi_param ${ name } "${ value }";` );
	const pool = spawn( fpm, [
		'--nodaemonize',
		'--allow-to-run-as-root',
		'--fpm-config',
		poolFile,
	] );
	const stopNginx = await startNginx(
		folder,
		port,
		`fastcgi_pass ${ LOOPBACK }:${ fpmPort }; ${ parameters.join( ' ' ) }`
	);
	await waitForPort( fpmPort );
	return {
		url: `http://${ LOOPBACK }:${ port }`,
		async stop() {
			await Promise.all( [ stopNginx(), pool.kill() && once( pool, 'exit' ) ] );
		},
	};
}
