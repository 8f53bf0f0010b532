import { __, sprintf } from '@wordpress/i18n';
import { toJson } from '../../evals/json-file';
import { toCsv } from '../../evals/runs/csv';
import type { Run } from '../../evals/runs/run';
import { fileSafe, runsFiles } from '../../evals/runs/run-file';
import { download } from '../../view/files';

export const downloadJson = ( name: string, value: unknown ): void =>
	download( name, 'application/json', toJson( value ) );

export const downloadRun = ( run: Run ): void =>
	downloadJson( `webmcp-lab-${ fileSafe( run.task ) }.json`, run );

export const downloadCsv = ( runs: Run[] ): void =>
	download( 'webmcp-lab-runs.csv', 'text/csv', toCsv( runs ) );

/** Says how many files it made, as a browser may ask before it saves a second. */
export function downloadRuns( runs: Run[], checks?: object[] ): string {
	const files = runsFiles( runs, checks );
	files.forEach( ( text, part ) =>
		download(
			`webmcp-lab-runs${ part ? `-${ part + 1 }` : '' }.json`,
			'application/json',
			text
		)
	);
	return sprintf(
		/* translators: %d: a number of files. */
		__( 'Files in this export: %d. See that you have them all.', 'webmcp-lab' ),
		files.length
	);
}
