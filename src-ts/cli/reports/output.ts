import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { toJson } from '../../evals/json-file';
import { toCsv } from '../../evals/runs/csv';
import type { Run } from '../../evals/runs/run';
import { fileSafe, keyOf } from '../../evals/runs/run-file';
import { screenshotPath } from '../files';
import { htmlReport } from '../../evals/reports/html';
import { junitReport } from '../../evals/reports/junit';
import type { Attempt, Results } from '../../evals/reports/results';

/** A run always gets the same name and no other run gets it, so using a folder again loses nothing. */
const nameOf = ( run: Run ): string =>
	`${ fileSafe( run.task ) }_${ fileSafe( run.startedAt ) }_${ createHash( 'sha256' ).update( keyOf( run ) ).digest( 'hex' ).slice( 0, 8 ) }.json`;

export async function writeAttempt(
	folder: string,
	{ run, screenshot }: Attempt
): Promise< void > {
	const path = join( folder, 'runs', nameOf( run ) );
	await mkdir( join( folder, 'runs' ), { recursive: true } );
	await writeFile( path, toJson( run ) );
	if ( screenshot ) {
		await writeFile( screenshotPath( path ), screenshot, 'base64' );
	}
}

export async function writeReports(
	folder: string,
	results: Results,
	styles: string
): Promise< void > {
	await mkdir( folder, { recursive: true } );
	await writeFile( join( folder, 'report.html' ), htmlReport( results, styles ) );
	await writeFile( join( folder, 'junit.xml' ), junitReport( results ) );
	await writeFile(
		join( folder, 'runs.csv' ),
		toCsv( results.attempts.map( ( { run } ) => run ) )
	);
}
