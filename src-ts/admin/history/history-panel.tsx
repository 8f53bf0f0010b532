import { Button, Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import type { Run } from '../../evals/runs/run';
import { boardsOf, type Board } from '../../evals/runs/scoreboard';
import { isConfirmed } from '../../view/files';
import type { CheckSummary } from '../check/checking';
import {
	ActionResult,
	Actions,
	dateText,
	JsonFilesButton,
	Message,
	Section,
	useAction,
} from '../shared/parts';
import { RunsView } from '../shared/runs-view';
import { useLoaded } from '../shared/use-loaded';
import { ChecksList } from './checks-list';
import type { RunSummary } from './runs';
import { RunsTable, type RunRow } from './runs-table';
import {
	deleteItems,
	listItems,
	loadItems,
	readSpace,
	type Item,
	type Kind,
	type Space,
} from './store';
import { EXPORTS, importFiles, importFromBrowser } from './transfer';
import { findWorsenings } from './worsening';

interface History extends Space {
	rows: RunRow[];
	checks: Item< CheckSummary >[];
}

const loadHistory = async (): Promise< History > => ( {
	...( await readSpace() ),
	rows: ( await listItems< RunSummary >( 'run' ) ).map( ( { id, summary } ) => ( {
		...summary,
		id,
	} ) ),
	checks: await listItems( 'check' ),
} );

const megabytes = ( bytes: number ): string =>
	( bytes / 2 ** 20 ).toLocaleString( 'en', { maximumFractionDigits: 1 } );

function Worse( { rows, checks }: History ): ReactElement {
	const [ before, now ] = checks.filter( ( { summary } ) => summary.isFinished ).slice( -2 );
	const products =
		now?.summary.differing.filter( ( name ) => ! before?.summary.differing.includes( name ) ) ??
		[];
	const lines = [
		...findWorsenings( rows ).map(
			( one ) =>
				`${ one.task } (${ one.runner }): ${ one.before.join( '/' ) } → ${ one.now.join( '/' ) }`
		),
		...products.map( ( name ) =>
			/* translators: %s: a product. */
			sprintf( __( '%s now differs from its page or the cart.', 'webmcp-lab' ), name )
		),
	];
	return (
		<Section title={ __( 'Worse since the last time', 'webmcp-lab' ) }>
			{ lines.length ? (
				lines.map( ( line ) => <p key={ line }>{ line }</p> )
			) : (
				<p>{ __( 'Nothing has got worse.', 'webmcp-lab' ) }</p>
			) }
		</Section>
	);
}

/** One board for each press of Run and model, so that any two can be compared. */
function boardsByBatch( runs: Run[], rows: RunRow[] ): Board[] {
	return [ ...new Set( rows.map( ( { batch } ) => batch ) ) ].sort().flatMap( ( batch ) =>
		boardsOf( runs.filter( ( _, index ) => rows[ index ]?.batch === batch ) ).map(
			( board ) => ( {
				...board,
				label: `${ board.label } · ${ batch.length > 10 ? dateText( batch ) : batch }`,
			} )
		)
	);
}

export function HistoryPanel(): ReactElement {
	const { value: history, error, reload } = useLoaded( loadHistory );
	const [ shown, setShown ] = useState< { runs: Run[]; boards: Board[] } >();
	const action = useAction();
	if ( ! history ) {
		return error ? <Message>{ error }</Message> : <Spinner />;
	}

	const change = ( work: () => Promise< unknown > ): unknown =>
		action.run( () => work().finally( reload ) );
	const open = ( ids: number[] ): unknown =>
		action.run( async () => {
			const rows = history.rows.filter( ( { id } ) => ids.includes( id ) );
			const runs = await loadItems< Run >(
				'run',
				rows.map( ( { id } ) => id )
			);
			setShown( { runs, boards: boardsByBatch( runs, rows ) } );
			document.getElementById( 'webmcp-lab-shown' )?.focus();
		} );
	const remove = ( kind: Kind, ids: number[] ): unknown =>
		isConfirmed(
			/* translators: %d: a number of runs or checks. */
			sprintf( __( 'Delete %d from the history for good?', 'webmcp-lab' ), ids.length )
		) && change( () => deleteItems( kind, ids ).then( () => setShown( undefined ) ) );
	const button = ( label: string, onClick: () => unknown ): ReactElement => (
		<Button __next40pxDefaultSize variant="secondary" onClick={ onClick }>
			{ label }
		</Button>
	);
	const exportAs = ( format: keyof typeof EXPORTS, ids: number[] ): unknown =>
		action.run( async () => EXPORTS[ format ]( await loadItems( 'run', ids ) ) );
	const renderActions = ( ids: number[] ): ReactElement => (
		<>
			<p>
				{ __(
					'These take the ticked runs, or else all that the filters leave.',
					'webmcp-lab'
				) }
			</p>
			<Actions>
				{ button( __( 'Compare', 'webmcp-lab' ), () => open( ids ) ) }
				{ button( __( 'Export JSON', 'webmcp-lab' ), () => exportAs( 'json', ids ) ) }
				{ button( __( 'Export CSV', 'webmcp-lab' ), () => exportAs( 'csv', ids ) ) }
				{ button( __( 'Export HTML report', 'webmcp-lab' ), () =>
					exportAs( 'html', ids )
				) }
				{ button( __( 'Delete runs', 'webmcp-lab' ), () => remove( 'run', ids ) ) }
			</Actions>
		</>
	);

	return (
		<>
			<Worse { ...history } />
			<Section title={ __( 'Runs', 'webmcp-lab' ) }>
				{ history.rows.length ? (
					<RunsTable
						rows={ history.rows }
						renderActions={ renderActions }
						onOpen={ open }
						onDelete={ ( ids ) => remove( 'run', ids ) }
					/>
				) : (
					<p>{ __( 'No runs yet.', 'webmcp-lab' ) }</p>
				) }
				<Actions>
					{ button( __( 'Bring in this browser’s runs and tasks', 'webmcp-lab' ), () =>
						change( importFromBrowser )
					) }
					<JsonFilesButton
						variant="secondary"
						onChoose={ ( files ) => change( () => importFiles( files ) ) }
					>
						{ __( 'Import runs', 'webmcp-lab' ) }
					</JsonFilesButton>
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
			<div id="webmcp-lab-shown" tabIndex={ -1 }>
				{ shown && (
					<Section title={ __( 'Scoreboard', 'webmcp-lab' ) }>
						<RunsView { ...shown } />
					</Section>
				) }
			</div>
			<ChecksList
				checks={ history.checks }
				onDelete={ ( id ) => remove( 'check', [ id ] ) }
			/>
		</>
	);
}
