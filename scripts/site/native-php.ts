import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LOOPBACK, waitForPort } from '../lib/ports';
import { run } from '../lib/programs';
import { linkPlugins } from './files';
import type { Placement, Runtime } from './runtime';

const SETTINGS = [
	'memory_limit=512M',
	'upload_max_filesize=32M',
	'post_max_size=32M',
	'opcache.enable=1',
	'opcache.memory_consumption=256',
	'opcache.max_accelerated_files=20000',
	'opcache.file_update_protection=0',
].flatMap( ( setting ) => [ '-d', setting ] );

/** Whether the machine has PHP 7.4 or later with these extensions. */
export async function hasPhpWith( ...extensions: string[] ): Promise< boolean > {
	const code = 'echo PHP_VERSION_ID >= 70400 ? implode( " ", get_loaded_extensions() ) : "";';
	const loaded = ( await run( 'php', [ '-r', code ] ).catch( () => '' ) ).split( ' ' );
	return [ 'mbstring', 'dom', ...extensions ].every( ( name ) => loaded.includes( name ) );
}

/** Starts PHP's built-in server and returns the function that stops it. */
export async function servePhp( {
	documentRoot,
	path,
	port,
}: Omit< Placement, 'plugins' > ): Promise< () => Promise< void > > {
	const grouped = process.platform !== 'win32';
	const address = `${ LOOPBACK }:${ port }`;
	const server = spawn(
		'php',
		[ ...SETTINGS, '-S', address, '-t', documentRoot, join( __dirname, 'router.php' ) ],
		{
			env: {
				...process.env,
				PHP_CLI_SERVER_WORKERS: '6',
				SITE_PATH: path,
			},
			stdio: 'ignore',
			// The workers outlive their parent, so they get a process group to be stopped by.
			detached: grouped,
		}
	);
	const exited = once( server, 'exit' );
	const kill = (): void => {
		if ( server.pid && server.exitCode === null && server.signalCode === null ) {
			process.kill( grouped ? -server.pid : server.pid );
		}
	};
	process.once( 'exit', kill );
	await waitForPort( port );
	return async () => {
		process.off( 'exit', kill );
		kill();
		await exited;
	};
}

export async function startNativePhp( placement: Placement ): Promise< Runtime > {
	const folder = join( placement.documentRoot, placement.path );
	await linkPlugins( folder, placement.plugins );
	return {
		stop: await servePhp( placement ),
		async runSetup( parameters ) {
			await promisify( execFile )( 'php', [ ...SETTINGS, join( __dirname, 'setup.php' ) ], {
				cwd: folder,
				env: {
					...process.env,
					SITE_SETUP: JSON.stringify( parameters ),
				},
			} );
		},
	};
}
