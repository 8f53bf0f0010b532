import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, LOOPBACK, waitForPort } from '../lib/ports';
import { findProgram, run } from '../lib/programs';
import type { Constants } from './files';

export interface Database {
	/** The wp-config.php constants that reach it. */
	constants: Constants;
	stop: () => Promise< void >;
}

/** A throw-away MariaDB server with one empty database. */
export async function startMariaDb(): Promise< Database > {
	const folder = await mkdtemp( join( tmpdir(), 'webmcp-lab-db-' ) );
	const port = await freePort();
	const common = [ '--no-defaults', `--datadir=${ folder }`, `--user=${ userInfo().username }` ];
	await run( 'mariadb-install-db', [ ...common, '--auth-root-authentication-method=normal' ] );
	const server = spawn(
		findProgram( 'mariadbd' ) ?? 'mariadbd',
		[
			...common,
			`--port=${ port }`,
			`--bind-address=${ LOOPBACK }`,
			`--socket=${ join( folder, 'socket' ) }`,
			'--innodb-buffer-pool-size=2G',
			'--innodb-flush-log-at-trx-commit=2',
		],
		{ stdio: 'ignore' }
	);
	const exited = once( server, 'exit' );
	const kill = (): boolean => server.kill( 'SIGKILL' );
	process.once( 'exit', kill );
	await waitForPort( port );
	return {
		constants: {
			DB_HOST: `${ LOOPBACK }:${ port }`,
			DB_NAME: 'test',
			DB_USER: 'root',
		},
		async stop() {
			process.off( 'exit', kill );
			kill();
			await exited;
			await rm( folder, { recursive: true } );
		},
	};
}
