import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../lib/ports';
import { copyWordPress, hasWordPress, writeConfig, type Constants } from './files';
import { hasPhpWith, startNativePhp } from './native-php';
import { startPlayground } from './playground';

const STEPS = {
	install: 'Setting up WordPress',
	activate: 'Activating the plugins',
	content: 'Setting up the demo shop',
};

export type Step = keyof typeof STEPS;

export interface SiteOptions {
	/** Plugin folders by slug. All are activated. */
	plugins: Record< string, string >;
	/** Where the site is kept. Without it, the site is deleted when it stops. */
	documentRoot?: string;
	/** A subfolder to put WordPress in, such as `/shop`. */
	path?: string;
	port?: number;
	locale?: string;
	/** Whether a new site gets the demo shop. Default: yes. */
	demo?: boolean;
	/** Added to wp-config.php. With DB_HOST among them, the site uses MySQL and not SQLite. */
	constants?: Constants;
	/** A PHP version to run in Playground, even if the machine has PHP. */
	playground?: string;
	/** The set-up steps to run. Default: all, each of which leaves a finished site as it is. */
	steps?: Step[];
	onProgress?: ( step: string ) => void;
}

export interface Site {
	url: string;
	documentRoot: string;
	/** The folder that holds wp-config.php. */
	folder: string;
	stop: () => Promise< void >;
}

const LOCAL_SITE: Constants = {
	DB_NAME: 'wordpress',
	DB_USER: '',
	DB_PASSWORD: '',
	DB_HOST: '',
	DB_CHARSET: 'utf8mb4',
	WP_ENVIRONMENT_TYPE: 'local',
	WP_DEBUG: true,
	WP_DEBUG_LOG: true,
	WP_DEBUG_DISPLAY: false,
	WP_HTTP_BLOCK_EXTERNAL: true,
	DISABLE_WP_CRON: true,
	// Plugins are linked in: deleting one in wp-admin would delete the checkout or the cache.
	DISALLOW_FILE_MODS: true,
};

/** Starts a WordPress site on loopback, and sets it up if it is new. */
export async function startSite( options: SiteOptions ): Promise< Site > {
	const { plugins, path = '', locale = 'en_US', demo = true, constants = {} } = options;
	const report = options.onProgress ?? ( (): void => {} );
	const port = await freePort( options.port );
	const url = `http://localhost:${ port }${ path }`;
	const documentRoot =
		options.documentRoot ?? ( await mkdtemp( join( tmpdir(), 'webmcp-lab-site-' ) ) );
	const folder = join( documentRoot, path );

	if ( ! hasWordPress( folder ) ) {
		await copyWordPress( folder, ! constants.DB_HOST );
	}
	await writeConfig( folder, {
		...LOCAL_SITE,
		WP_HOME: url,
		WP_SITEURL: url,
		...constants,
	} );

	const native =
		! options.playground && ( await hasPhpWith( constants.DB_HOST ? 'mysqli' : 'pdo_sqlite' ) );
	report( native ? 'Starting PHP' : 'Starting WordPress Playground (PHP with SQLite is faster)' );
	const placement = { documentRoot, path, port, plugins };
	const runtime = await ( native
		? startNativePhp( placement )
		: startPlayground( placement, options.playground ) );
	const stop = async (): Promise< void > => {
		await runtime.stop();
		if ( ! options.documentRoot ) {
			await rm( documentRoot, { recursive: true, maxRetries: 3 } );
		}
	};

	const setup = {
		host: `localhost:${ port }`,
		locale,
		demo,
		plugins: Object.keys( plugins ),
	};
	try {
		for ( const step of options.steps ?? ( Object.keys( STEPS ) as Step[] ) ) {
			report( STEPS[ step ] );
			await runtime.runSetup( { ...setup, step } );
		}
	} catch ( error ) {
		await stop();
		throw error;
	}
	return { url, documentRoot, folder, stop };
}
