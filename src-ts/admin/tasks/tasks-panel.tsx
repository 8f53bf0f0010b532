import { Button, Spinner } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { tally } from '../../evals/runs/scoreboard';
import { callView } from '../../evals/views/call-view';
import { unjudgedText } from '../../evals/views/grade-view';
import { h } from '../../evals/views/markup';
import { adminSite } from '../config';
import { Actions, Message, Section, useAction } from '../shared/parts';
import { ReportView } from '../shared/report-view';
import { RunsView } from '../shared/runs-view';
import { useLoaded } from '../shared/use-loaded';
import { ROUNDS, runBatch, type Batch } from './batch';
import { RunOptions, tokenLimit, type RunChoices } from './run-options';
import { loadModels } from './site-model';
import { loadOffered, TaskList } from './task-list';

function BatchView( { batch, isBusy }: { batch: Batch; isBusy: boolean } ): ReactElement {
	const { runs, skipped, current, spentTokens, roundsLeft } = batch;
	const { passed, failed, errors, unjudged } = tally( runs );
	const counts = sprintf(
		/* translators: 1, 2, 3: numbers of runs. 4: a number of tasks. */
		__( '%1$d passed, %2$d failed, %3$d errors, %4$d skipped', 'webmcp-lab' ),
		passed,
		failed,
		errors,
		skipped.length
	);
	const unlessFailed = errors || unjudged || roundsLeft || ! passed ? 'warning' : 'success';
	return (
		<Section title={ __( 'Result', 'webmcp-lab' ) }>
			{ ! isBusy && (
				<Message status={ failed ? 'error' : unlessFailed }>
					{ [ counts, unjudged && unjudgedText( unjudged ) ]
						.filter( Boolean )
						.join( ' · ' ) }
				</Message>
			) }
			<p>
				{ sprintf(
					/* translators: 1: a number of rounds. 2: a number of tokens. */
					__( 'Rounds left: %1$d. Tokens spent: %2$s.', 'webmcp-lab' ),
					roundsLeft,
					spentTokens.toLocaleString( 'en' )
				) }{ ' ' }
				<a href={ adminSite().historyUrl }>
					{ __( 'Each finished round is in the history.', 'webmcp-lab' ) }
				</a>
			</p>
			{ ! isBusy && roundsLeft > 0 && <Message>{ runs.at( -1 )?.error }</Message> }
			{ current && (
				<div className="webmcp-lab-live">
					<h3>
						{ current.task } <Spinner />
					</h3>
					<p>{ current.prompt }</p>
					<ReportView
						views={ [
							h(
								'ol',
								{ class: 'timeline' },
								...current.calls.map( ( call ) => h( 'li', {}, callView( call ) ) )
							),
						] }
					/>
				</div>
			) }
			{ runs.length > 0 && <RunsView runs={ runs } /> }
			{ skipped.map( ( { task, reason } ) => (
				<p key={ task }>{ `${ __( 'Skipped', 'webmcp-lab' ) } ${ task }: ${ reason }` }</p>
			) ) }
		</Section>
	);
}

export function TasksPanel(): ReactElement {
	const [ offered, models ] = [ useLoaded( loadOffered ), useLoaded( loadModels ) ];
	const [ unticked, setUnticked ] = useState< string[] >( [] );
	// The script comes first, so that nothing is spent without a choice.
	const [ choices, setChoices ] = useState< RunChoices >( {
		model: -1,
		withJudge: false,
		tokens: '500,000',
	} );
	const [ batch, setBatch ] = useState< Batch >();
	const action = useAction();
	const stop = useRef( new AbortController() );
	if ( ! offered.value || ! models.value ) {
		return offered.error || models.error ? (
			<Message>{ offered.error ?? models.error }</Message>
		) : (
			<Spinner />
		);
	}

	const { caps } = models.value;
	const model = models.value.models[ choices.model ];
	const tasks = offered.value.tasks.filter( ( { id } ) => ! unticked.includes( id ) );
	const tokens = tokenLimit( choices.tokens, models.value ) ?? 0;
	const start = (): unknown =>
		action.run( () => {
			stop.current = new AbortController();
			return runBatch(
				{ tasks, model, withJudge: choices.withJudge, tokens, caps },
				stop.current.signal,
				setBatch
			);
		} );

	return (
		<>
			<Section title={ __( 'Run the tasks', 'webmcp-lab' ) }>
				<RunOptions offer={ models.value } choices={ choices } onChange={ setChoices } />
				<p>
					{ sprintf(
						/* translators: 1: a number of tasks. 2: a number of rounds. */
						__(
							'Tasks ticked below: %1$d. Each is run for %2$d rounds, each round as a new guest. Keep this tab open meanwhile.',
							'webmcp-lab'
						),
						tasks.length,
						ROUNDS
					) }
				</p>
				<Actions>
					<Button
						__next40pxDefaultSize
						accessibleWhenDisabled
						variant="primary"
						isBusy={ action.isBusy }
						disabled={ action.isBusy || ! tasks.length || ( !! model && ! tokens ) }
						onClick={ start }
					>
						{ __( 'Run the tasks', 'webmcp-lab' ) }
					</Button>
					{ action.isBusy && (
						<Button
							__next40pxDefaultSize
							variant="secondary"
							onClick={ () => stop.current.abort() }
						>
							{ __( 'Stop', 'webmcp-lab' ) }
						</Button>
					) }
				</Actions>
				<Message>{ action.error }</Message>
			</Section>
			{ batch && <BatchView batch={ batch } isBusy={ action.isBusy } /> }
			<TaskList
				{ ...offered.value }
				unticked={ unticked }
				onUnticked={ setUnticked }
				reload={ offered.reload }
			/>
		</>
	);
}
