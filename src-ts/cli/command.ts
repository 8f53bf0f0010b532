import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { toJson } from '../evals/json-file';
import { exportEvals } from '../evals/tasks/evals-export';
import type { Task } from '../evals/tasks/task';
import { REFERENCE_AGENT } from '../evals/agents/reference-agent';
import { auditShop } from './audit';
import type { Host } from './host';
import { readOptions, USAGE } from './options';
import { regradeRuns } from './regrade-runs';
import { noModelNotice } from '../evals/reports/html';
import { print, printTally } from './reports/progress';
import type { Results } from '../evals/reports/results';
import { runTasks } from './run-tasks';

async function writeExport(
	path: string,
	tasks: Task[],
	{ language, attempts }: Results
): Promise< void > {
	const { cases, lost } = exportEvals(
		tasks,
		language,
		attempts.map( ( { run } ) => run )
	);
	await mkdir( dirname( path ), { recursive: true } );
	await writeFile( path, toJson( cases ) );
	print(
		`Wrote ${ cases.length } cases to ${ path }. ${ lost.length ? 'That format loses:' : 'Nothing is lost.' }`
	);
	lost.forEach( ( line ) => print( `    ${ line }` ) );
}

/** `npm run eval`. Resolves to whether every run passed. */
export async function evalCommand( args: string[], host: Host ): Promise< boolean > {
	const options = readOptions( args );
	if ( options.help ) {
		console.log( USAGE );
		return true;
	}
	if ( options.audit ) {
		return auditShop( options, host );
	}
	const [ results, tasks ] = await ( options.regrade.length ? regradeRuns : runTasks )(
		options,
		host
	);
	if ( options.exportEvals ) {
		await writeExport( options.exportEvals, tasks, results );
	}
	if ( results.attempts.some( ( { run } ) => run.agent === REFERENCE_AGENT ) ) {
		print( noModelNotice() );
	}
	print( `Report: ${ join( options.out, 'report.html' ) }` );
	return printTally( results );
}
