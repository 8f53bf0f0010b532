import { __, sprintf } from '@wordpress/i18n';
import { readJsonFiles } from '../../evals/json-file';
import { readRuns } from '../../evals/runs/run-file';
import { LATEST_RUNS } from '../../evals/store/site-store';
import { bringIn, bringInFromBrowser } from '../../evals/store/transfer';
import { button, fileButton, good, isConfirmed, muted, panel, row } from '../dom';
import type { LabConfig } from '../lab';
import { downloadCsv, downloadRuns } from './downloads';
import type { Library } from './library';
import { createReportLine } from '../report-line';
import { createScoreboard } from './scoreboard';

export function scoreboardPanel(
	{ store, runs, ownTasks }: Library,
	{ restRoot, isAdministrator }: LabConfig
): HTMLElement {
	const report = createReportLine();
	const scoreboard = createScoreboard( store, location.href, runs.after );
	const change = ( work: () => Promise< string > ): unknown =>
		report.after( async () => [ good( await ownTasks.after( runs.after( work() ) ) ) ] );
	const importRuns = async ( files: File[] ): Promise< string > =>
		bringIn( store, await readJsonFiles( files, readRuns ) );
	const removeAll = (): Promise< string > =>
		store.put( 'run', [], runs.items() ).then( () => __( 'Deleted.', 'webmcp-lab' ) );

	const needRuns = [
		button( __( 'Export JSON', 'webmcp-lab' ), () =>
			change( async () => downloadRuns( await store.read( 'run' ) ) )
		),
		button( __( 'Export CSV', 'webmcp-lab' ), () => downloadCsv( runs.items() ) ),
		button(
			__( 'Delete all runs', 'webmcp-lab' ),
			() =>
				isConfirmed( __( 'Delete every run on the scoreboard for good?', 'webmcp-lab' ) ) &&
				change( removeAll )
		),
	];
	function show(): void {
		scoreboard.show( runs.items() );
		needRuns.forEach( ( control ) => ( control.disabled = ! runs.items().length ) );
	}
	runs.onChange( show );
	show();

	return panel(
		__( 'Scoreboard', 'webmcp-lab' ),
		muted(
			isAdministrator
				? sprintf(
						/* translators: %d: a number of runs. */
						__(
							'Each run that you grade goes to the site’s history. Its latest %d are shown here.',
							'webmcp-lab'
						),
						LATEST_RUNS
					)
				: __( 'Each run that you grade is kept here, in this browser.', 'webmcp-lab' )
		),
		scoreboard.element,
		row(
			fileButton( __( 'Import runs', 'webmcp-lab' ), ( files ) =>
				change( () => importRuns( files ) )
			),
			...needRuns,
			isAdministrator &&
				button( __( 'Bring in this browser’s runs and tasks', 'webmcp-lab' ), () =>
					change( () => bringInFromBrowser( store, restRoot ) )
				)
		),
		report.element
	);
}
