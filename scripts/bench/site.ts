import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../lib/programs';
import { ROOT } from '../lib/project';
import { getPlugin } from '../site/downloads';
import { startMariaDb } from '../site/mariadb';
import { startSite, type Site } from '../site/site';

/** The demo shop on a MariaDB of its own. */
export async function startBenchSite(): Promise< Site > {
	const plugins = { 'webmcp-lab': ROOT, woocommerce: await getPlugin( 'woocommerce' ) };
	const database = await startMariaDb();
	const site = await startSite( {
		plugins,
		constants: { ...database.constants, WP_DEBUG: false },
	} );
	await copyFile(
		join( __dirname, 'probe.php' ),
		join( site.folder, 'wp-content/mu-plugins/probe.php' )
	);
	// A first page view adds a navigation post, which must not take an id among the seeded ones.
	await ( await fetch( site.url ) ).text();
	return { ...site, stop: () => site.stop().then( database.stop ) };
}

export const runScript = ( site: Site, file: string, ...args: string[] ): Promise< string > =>
	run(
		'php',
		[
			'-d',
			'memory_limit=512M',
			'-d',
			'opcache.enable_cli=1',
			join( __dirname, file ),
			...args,
		],
		site.folder
	);

export const runPhp = ( site: Site, code: string ): Promise< string > =>
	run(
		'php',
		[
			'-r',
			`$_SERVER['HTTP_HOST'] = 'localhost'; require 'wp-load.php'; require_once ABSPATH . 'wp-admin/includes/admin.php'; ${ code }`,
		],
		site.folder
	);
