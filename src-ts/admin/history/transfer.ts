import { __, sprintf } from '@wordpress/i18n';
import { readJsonFile } from '../../evals/json-file';
import { languageOf } from '../../evals/language';
import { htmlReport } from '../../evals/reports/html';
import { readBrowserStore } from '../../evals/runs/browser-store';
import { toCsv } from '../../evals/runs/csv';
import type { Run } from '../../evals/runs/run';
import { readRuns, runsFiles } from '../../evals/runs/run-file';
import type { Task } from '../../evals/tasks/task';
import { download } from '../../view/files';
import { adminSite } from '../config';
import { REPORT_STYLES } from '../shared/report-view';
import { saveRun } from './runs';
import { loadTasks, saveTasks } from './tasks';

export const EXPORTS = {
	json: ( runs: Run[] ): void =>
		runsFiles( runs ).forEach( ( text, part ) =>
			download(
				`webmcp-lab-runs${ part ? `-${ part + 1 }` : '' }.json`,
				'application/json',
				text
			)
		),
	csv: ( runs: Run[] ): void => download( 'webmcp-lab-runs.csv', 'text/csv', toCsv( runs ) ),
	html( runs: Run[] ): void {
		const results = {
			site: adminSite().homeUrl,
			language: languageOf( document.documentElement.lang ),
			attempts: runs.map( ( run ) => ( { run } ) ),
			skipped: [],
		};
		download( 'webmcp-lab-report.html', 'text/html', htmlReport( results, REPORT_STYLES ) );
	},
};

/** A task whose id the history has for another task gets a number, so that neither is lost. */
function besideKept( tasks: Task[], kept: Task[] ): Task[] {
	return tasks.flatMap( ( task ) => {
		for ( let number = 1; ; number++ ) {
			const copy = { ...task, id: number > 1 ? `${ task.id } (${ number })` : task.id };
			const namesake = kept.find( ( { id } ) => id === copy.id );
			if ( ! namesake || JSON.stringify( namesake ) === JSON.stringify( copy ) ) {
				return namesake ? [] : copy;
			}
		}
	} );
}

async function bringIn( runs: Run[], tasks: Task[] ): Promise< string > {
	let added = 0;
	for ( const run of runs ) {
		added += Number( await saveRun( run ) );
	}
	const newTasks = besideKept( tasks, await loadTasks() );
	await saveTasks( newTasks );
	return sprintf(
		/* translators: 1, 3: numbers of runs. 2: a number of tasks. */
		__(
			'Runs brought in: %1$d. Tasks brought in: %2$d. Runs that were here already: %3$d.',
			'webmcp-lab'
		),
		added,
		newTasks.length,
		runs.length - added
	);
}

export const importFiles = async ( files: File[] ): Promise< string > =>
	bringIn(
		( await Promise.all( files.map( ( file ) => readJsonFile( file, readRuns ) ) ) ).flat(),
		[]
	);

/** The browser keeps its own copies. */
export async function importFromBrowser(): Promise< string > {
	const { runs, tasks } = await readBrowserStore( adminSite().restRoot );
	return bringIn( runs, tasks );
}
