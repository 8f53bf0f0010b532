import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram, run } from '../lib/programs';
import { ROOT } from '../lib/project';
import { hasPhpWith } from '../site/native-php';
import { startCopiedSite } from '../site/copies';
import type { Tally } from './tally';

const PHPUNIT = join( ROOT, 'vendor/bin/phpunit' );

function tallyOf( junit: string ): Tally {
	const tally: Tally = { passed: 0, failed: [], skipped: [] };
	for ( const [ , test, group, body = '' ] of junit.matchAll(
		/<testcase name="([^"]*)" class="([^"]*)"[^>]*?(?:\/>|>(.*?)<\/testcase>)/gs
	) ) {
		if ( /<(failure|error|warning)/.test( body ) ) {
			tally.failed.push( `${ group }: ${ test }` );
		} else if ( body.includes( '<skipped' ) ) {
			tally.skipped.push( `${ group }: ${ test } (needs woocommerce)` );
		} else {
			tally.passed++;
		}
	}
	return tally;
}

/** Runs the PHP tests inside a real WordPress site with these plugins. */
export async function runPhpUnit(
	plugins: Record< string, string >,
	scratch: string,
	args: string[] = []
): Promise< Tally > {
	if ( ! ( await hasPhpWith( 'pdo_sqlite' ) ) || ! findProgram( 'composer', 'composer.bat' ) ) {
		return {
			passed: 0,
			failed: [],
			skipped: [ 'tests/php (needs Composer, and PHP with SQLite)' ],
		};
	}
	if ( ! existsSync( PHPUNIT ) ) {
		console.log( 'Installing Composer dependencies…' );
		await run( 'composer', [ 'install', '--no-interaction' ], ROOT );
	}
	const site = await startCopiedSite( { plugins, demo: false } );
	const file = join( scratch, 'phpunit.xml' );
	const { status } = spawnSync(
		'php',
		[ '-d', 'memory_limit=1G', PHPUNIT, '--log-junit', file, ...args ],
		{
			cwd: ROOT,
			stdio: 'inherit',
			env: { ...process.env, SITE_FOLDER: site.folder },
		}
	);
	await site.stop();

	const tally = tallyOf( await readFile( file, 'utf8' ).catch( () => '' ) );
	if ( status !== 0 && ! tally.failed.length ) {
		tally.failed.push( `tests/php (PHPUnit exited with ${ status })` );
	}
	return tally;
}
