import { startNginx } from '../../scripts/lib/nginx';
import { freePort, LOOPBACK } from '../../scripts/lib/ports';
import { startTestSite } from './test-site';

/** The demo shop behind an nginx that serves every guest the same pages, whatever their cookies. */
export async function startCachedSite( moreRules = '' ) {
	const port = await freePort();
	const url = `http://localhost:${ port }`;
	// wp-admin's joined scripts differ only by their query strings, which some of these caches ignore.
	const site = await startTestSite( {
		constants: { WP_HOME: url, WP_SITEURL: url, CONCATENATE_SCRIPTS: false },
	} );
	const stopNginx = await startNginx(
		site.folder,
		port,
		`proxy_pass http://${ LOOPBACK }:${ new URL( site.url ).port };
		proxy_set_header Host $http_host;
		proxy_buffer_size 16k; proxy_buffers 8 16k;
		proxy_cache pages; proxy_cache_valid 200 7d;
		${ moreRules }
		add_header X-Cache $upstream_cache_status;`
	);
	return {
		...site,
		url,
		async stop() {
			await stopNginx();
			await site.stop();
		},
	};
}
