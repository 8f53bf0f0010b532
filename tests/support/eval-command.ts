import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { ROOT } from '../../scripts/lib/project';

let lastFolder = 0;

/** The arguments that choose these tasks. */
export const only = ( ...ids: string[] ) => ids.flatMap( ( id ) => [ '--task', id ] );

/** Runs `npm run eval` as a user does, and returns what it printed and wrote. */
export async function runEval( args: string[], env: object = {} ) {
	const out = test.info().outputPath( `eval-${ ++lastFolder }` );
	const [ code, printed ] = await new Promise< [ unknown, string ] >( ( resolve ) =>
		execFile(
			process.execPath,
			[ '--import', 'tsx', 'scripts/eval.ts', '--out', out, ...args ],
			{ cwd: ROOT, env: { ...process.env, ...env } },
			( error, stdout, stderr ) => resolve( [ error?.code ?? 0, stdout + stderr ] )
		)
	);
	const read = ( name: string ) => readFile( join( out, name ), 'utf8' );
	const names = await readdir( join( out, 'runs' ) ).catch( () => [] );
	const runs = await Promise.all(
		names
			.filter( ( name ) => name.endsWith( '.json' ) )
			.map( async ( name ) => JSON.parse( await read( `runs/${ name }` ) ) )
	);
	return {
		code,
		printed,
		out,
		read,
		runs: runs.sort( ( a, b ) => a.startedAt.localeCompare( b.startedAt ) ),
	};
}
