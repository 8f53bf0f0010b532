import { FormFileUpload } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import type { Check } from '../../audit/outcome';
import { readJsonFiles } from '../../evals/json-file';
import { htmlReport } from '../../evals/reports/html';
import { RUN_FORMAT, type Run } from '../../evals/runs/run';
import { boardsOf, groupBy, type Board } from '../../evals/runs/scoreboard';
import {
	batchOf,
	deleteRows,
	listRows,
	loadRows,
	readSpace,
	siteStore,
	type HistoryRow,
} from '../../evals/store/site-store';
import { bringIn, bringInFromBrowser } from '../../evals/store/transfer';
import { downloadCsv, downloadRuns } from '../../lab/evals/downloads';
import { pageLanguage } from '../../lab/evals/recording';
import { createScoreboard } from '../../lab/evals/scoreboard';
import { download, isConfirmed } from '../../view/files';
import { loadChecks } from '../check/checking';
import { adminSite } from '../config';
import { LAB_STYLES, LabView } from '../shared/lab-view';
import {
	ActionResult,
	Actions,
	dateText,
	Loading,
	Press,
	Section,
	useAction,
} from '../shared/parts';
import { useLoaded } from '../shared/use-loaded';
import { readHistory } from './check-file';
import { ChecksList } from './checks-list';
import { RunsTable } from './runs-table';
import { Worse } from './worse';

async function loadHistory(): Promise< {
	usedBytes: number;
	limitBytes: number;
	rows: HistoryRow[];
	checks: Check[];
} > {
	const [ space, rows, checks ] = await Promise.all( [
		readSpace(),
		listRows( 'run' ),
		loadChecks(),
	] );
	return { ...space, rows, checks };
}

const megabytes = ( bytes: number ): string =>
	( bytes / 2 ** 20 ).toLocaleString( 'en', { maximumFractionDigits: 1 } );

/** One board for each press of Run and model, so that any two can be compared. */
const boardsByBatch = ( runs: Run[] ): Board[] =>
	groupBy( runs, batchOf )
		.sort( ( [ a ], [ b ] ) => a.localeCompare( b ) )
		.flatMap( ( [ batch, own ] ) =>
			boardsOf( own ).map( ( board ) => ( {
				...board,
				label: `${ board.label } · ${ dateText( batch ) }`,
			} ) )
		);

function downloadReport( runs: Run[] ): void {
	const results = {
		site: adminSite().homeUrl,
		language: pageLanguage(),
		attempts: runs.map( ( run ) => ( { run } ) ),
		skipped: [],
	};
	download( 'webmcp-lab-report.html', 'text/html', htmlReport( results, LAB_STYLES ) );
}

async function importFiles( files: File[] ): Promise< string > {
	// The parts of an export are numbered, and the first has no number.
	files.sort( ( a, b ) => a.name.length - b.name.length || a.name.localeCompare( b.name ) );
	const [ items, kept ] = [ await readJsonFiles( files, readHistory ), await loadChecks() ];
	const said = await bringIn(
		siteStore,
		items.filter( ( item ) => item.format === RUN_FORMAT )
	);
	// A kept check may have gone on since it was exported.
	const checks = items.filter(
		( item ): item is Check =>
			item.format !== RUN_FORMAT && ! kept.some( ( { id } ) => id === item.id )
	);
	/* translators: %d: a number of checks. */
	return `${ said } ${ sprintf( __( 'Checks brought in: %d.', 'webmcp-lab' ), await siteStore.put( 'check', checks ) ) }`;
}

export function HistoryPanel(): ReactElement {
	const { value: history, error, reload } = useLoaded( loadHistory );
	const { homeUrl, restRoot } = adminSite();
	const [ scoreboard ] = useState( () =>
		createScoreboard( siteStore, homeUrl, ( work ) => work.finally( reload ), boardsByBatch )
	);
	const [ isShown, setShown ] = useState( false );
	const action = useAction();
	if ( ! history ) {
		return <Loading error={ error } />;
	}

	const { rows, checks } = history;
	const change = ( work: () => Promise< unknown > ): unknown =>
		action.run( () => work().finally( reload ) );
	const withRuns = ( some: HistoryRow[], use: ( runs: Run[] ) => unknown ): unknown =>
		action.run( async () => use( await loadRows( 'run', some ) ) );
	function show( runs: Run[] ): void {
		scoreboard.show( runs );
		setShown( true );
		setTimeout(
			() =>
				runs.length === 1
					? scoreboard.open( runs[ 0 ] as Run )
					: document.getElementById( 'webmcp-lab-shown' )?.focus(),
			50
		);
	}
	const remove = ( count: number, work: () => Promise< unknown > ): unknown =>
		isConfirmed(
			/* translators: %d: a number of runs or checks. */
			sprintf( __( 'Delete %d from the history for good?', 'webmcp-lab' ), count )
		) && change( () => work().then( () => setShown( false ) ) );
	const removeRuns = ( some: HistoryRow[] ): unknown =>
		remove( some.length, () =>
			deleteRows(
				'run',
				some.map( ( { id } ) => id )
			)
		);

	const renderActions = ( some: HistoryRow[] ): ReactElement => (
		<>
			<p>
				{ __(
					'These take the ticked runs in the list, or else all that the filters leave. The JSON of all runs holds the shop checks too.',
					'webmcp-lab'
				) }
			</p>
			<Actions>
				{ Object.entries( {
					[ __( 'Compare', 'webmcp-lab' ) ]: show,
					[ __( 'Export JSON', 'webmcp-lab' ) ]: ( runs: Run[] ) =>
						downloadRuns( runs, some.length === rows.length ? checks : [] ),
					[ __( 'Export CSV', 'webmcp-lab' ) ]: downloadCsv,
					[ __( 'Export HTML report', 'webmcp-lab' ) ]: downloadReport,
				} ).map( ( [ label, use ] ) => (
					<Press
						key={ label }
						isOff={ ! some.length }
						onClick={ () => withRuns( some, use ) }
					>
						{ label }
					</Press>
				) ) }
				<Press isOff={ ! some.length } onClick={ () => removeRuns( some ) }>
					{ __( 'Delete runs', 'webmcp-lab' ) }
				</Press>
			</Actions>
		</>
	);

	return (
		<>
			<Worse rows={ rows } checks={ checks } />
			<Section title={ __( 'Runs', 'webmcp-lab' ) }>
				{ rows.length ? (
					<RunsTable
						rows={ rows }
						renderActions={ renderActions }
						onOpen={ ( some ) => withRuns( some, show ) }
						onDelete={ removeRuns }
					/>
				) : (
					<p>{ __( 'No runs yet.', 'webmcp-lab' ) }</p>
				) }
				<Actions>
					<Press
						onClick={ () => change( () => bringInFromBrowser( siteStore, restRoot ) ) }
					>
						{ __( 'Bring in this browser’s runs and tasks', 'webmcp-lab' ) }
					</Press>
					<FormFileUpload
						__next40pxDefaultSize
						multiple
						accept=".json"
						{ ...{ variant: 'secondary' } }
						onChange={ ( { target } ) => {
							const files = [ ...( target.files ?? [] ) ];
							change( () => importFiles( files ) );
							// Or the same file, once corrected, could not be chosen again.
							target.value = '';
						} }
					>
						{ __( 'Import runs or checks', 'webmcp-lab' ) }
					</FormFileUpload>
				</Actions>
				<ActionResult action={ action } />
				<p>
					{ sprintf(
						/* translators: 1, 2: numbers of megabytes. */
						__(
							'The history holds %1$s of at most %2$s MB. When it is full it takes no more; nothing is dropped unless you delete it.',
							'webmcp-lab'
						),
						megabytes( history.usedBytes ),
						megabytes( history.limitBytes )
					) }
				</p>
			</Section>
			<div id="webmcp-lab-shown" tabIndex={ -1 } hidden={ ! isShown }>
				<Section title={ __( 'Scoreboard', 'webmcp-lab' ) }>
					<LabView element={ scoreboard.element } />
				</Section>
			</div>
			<ChecksList
				checks={ checks }
				onDelete={ ( check ) => remove( 1, () => siteStore.put( 'check', [], [ check ] ) ) }
				onExport={ () => action.run( async () => downloadRuns( [], checks ) ) }
			/>
		</>
	);
}
