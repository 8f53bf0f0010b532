import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../lib/project';
import { sum, type Tally } from './tally';

function tallyOf( suite: JSONReportSuite ): Tally {
	const own = suite.specs.flatMap( ( { file, title, tests } ) =>
		tests.map( ( { status, annotations } ): Tally => {
			const name = `${ file }: ${ title }`;
			const reason =
				annotations.find( ( { type } ) => type === 'skip' )?.description ?? 'did not run';
			return {
				passed: Number( status === 'expected' ),
				failed: status === 'unexpected' || status === 'flaky' ? [ name ] : [],
				skipped: status === 'skipped' ? [ `${ name } (${ reason })` ] : [],
			};
		} )
	);
	return sum( [ ...own, ...( suite.suites ?? [] ).map( tallyOf ) ] );
}

/** Runs the unit tests and the browser tests. */
export async function runPlaywright( args: string[], scratch: string ): Promise< Tally > {
	const file = join( scratch, 'playwright.json' );
	spawnSync(
		process.execPath,
		[ 'node_modules/@playwright/test/cli.js', 'test', '--reporter=list,json', ...args ],
		{
			cwd: ROOT,
			stdio: 'inherit',
			env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_NAME: file },
		}
	);
	const { suites, errors }: JSONReport = JSON.parse( await readFile( file, 'utf8' ) );
	const outsideTests = {
		passed: 0,
		skipped: [],
		failed: errors.map( ( { message } ) => String( message ) ),
	};
	return sum( [ ...suites.map( tallyOf ), outsideTests ] );
}
