import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/project';
import { expect, test } from '../../support/fixtures';

test( 'the packed command runs a task and the shop check with only its own files', async ( {
	site,
}, info ) => {
	const cwd = info.outputPath( 'shop-ci' );
	mkdirSync( cwd, { recursive: true } );
	const run = ( program, ...args ) =>
		execFileSync( program, args, { cwd, encoding: 'utf8', stdio: 'pipe' } );
	const tarball = run( 'npm', 'pack', '--ignore-scripts', '--silent', ROOT )
		.trim()
		.split( '\n' )
		.at( -1 );
	run( 'tar', 'xf', tarball );
	symlinkSync( join( ROOT, 'node_modules' ), join( cwd, 'node_modules' ) );
	const command = ( ...args ) => run( process.execPath, 'package/bin/webmcp-lab.mjs', ...args );

	expect( command( 'start', '--help' ) ).toContain( '--port' );
	expect(
		command( 'eval', '--url', site.url, '--rounds', '1', '--task', 'add-second' )
	).toContain( '1 passed, 0 failed' );
	expect( command( 'eval', '--url', site.url, '--audit' ) ).toContain( 'Differ: 0.' );
} );
