import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK, waitForPort } from '../../scripts/lib/ports';
import { findProgram } from '../../scripts/lib/programs';
import { startTestSite } from './test-site';

/** The demo shop behind an nginx that serves every guest the same pages, whatever their cookies. */
export async function startCachedSite( moreRules = '' ) {
	const port = await freePort();
	const url = `http://localhost:${ port }`;
	const site = await startTestSite( {
		constants: { WP_HOME: url, WP_SITEURL: url },
	} );
	const config = join( site.folder, 'nginx.conf' );
	const scratch = [ 'client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi' ].map(
		( name ) => `${ name }_temp_path ${ name };`
	);
	await writeFile(
		config,
		`daemon off; master_process off; pid nginx.pid; events {}
		http {
			access_log off; ${ scratch.join( ' ' ) }
			proxy_cache_path pages keys_zone=pages:1m;
			server {
				listen ${ LOOPBACK }:${ port };
				location / {
					proxy_pass http://${ LOOPBACK }:${ new URL( site.url ).port };
					proxy_set_header Host $http_host;
					proxy_buffer_size 16k; proxy_buffers 8 16k;
					proxy_cache pages; proxy_cache_valid 200 7d;
					${ moreRules }
					add_header X-Cache $upstream_cache_status;
				}
			}
		}`
	);
	const nginx = spawn(
		findProgram( 'nginx' ),
		[ '-p', site.folder, '-c', config, '-e', 'stderr' ],
		{ stdio: 'inherit' }
	);
	await waitForPort( port );
	return {
		...site,
		url,
		async stop() {
			nginx.kill();
			await once( nginx, 'exit' );
			await site.stop();
		},
	};
}
