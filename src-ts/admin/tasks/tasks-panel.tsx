import { useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { modelAgent, modelJudge } from '../../evals/agents/model-agent';
import { referenceAgent } from '../../evals/agents/reference-agent';
import { playBatch } from '../../evals/rounds/batch';
import { siteStore } from '../../evals/store/site-store';
import { keepNewRun } from '../../evals/store/transfer';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import type { Task } from '../../evals/tasks/task';
import { openCollection, type Collection } from '../../lab/evals/library';
import { createTaskList, tasksFromSite } from '../../lab/evals/task-list';
import { adminSite } from '../config';
import { LabView } from '../shared/lab-view';
import { Actions, Loading, Press, Section, useAction } from '../shared/parts';
import { useLoaded } from '../shared/use-loaded';
import { BatchResult, type Progress } from './batch-result';
import { frameDriver } from './driver';
import { RunOptions, tokenLimit, type RunChoices } from './run-options';
import { loadModels, openSiteModel, type Models } from './site-model';

const ROUNDS = 3;

/** The demo's tasks where it is installed. Otherwise tasks made now, so that they have today's prices. */
async function loadOffer(): Promise< {
	offer: Models;
	given: Task[];
	leftOut?: string[];
	own: Collection< Task >;
} > {
	const own = openCollection( siteStore, 'task' );
	const [ offer, made ] = await Promise.all( [
		loadModels(),
		adminSite().hasDemo ? undefined : tasksFromSite( true ),
		own.loaded,
	] );
	return { offer, own, given: made?.tasks ?? DEMO_TASKS, leftOut: made?.leftOut };
}

function Runner( {
	offer,
	own,
	...setting
}: Awaited< ReturnType< typeof loadOffer > > ): ReactElement {
	const [ , redraw ] = useState( {} );
	const { homeUrl, restRoot } = adminSite();
	const [ list ] = useState( () =>
		createTaskList( siteStore, own, {
			...setting,
			homeUrl,
			onChange: () => queueMicrotask( () => redraw( {} ) ),
		} )
	);
	// The script comes first, so that nothing is spent without a choice.
	const [ choices, setChoices ] = useState< RunChoices >( {
		model: -1,
		withJudge: false,
		tokens: '500,000',
	} );
	const [ progress, setProgress ] = useState< Progress >();
	const action = useAction();
	const stop = useRef( new AbortController() );
	const [ model, tasks, tokens ] = [
		offer.models[ choices.model ],
		list.ticked(),
		tokenLimit( choices.tokens, offer ) ?? 0,
	];

	async function run(): Promise< void > {
		stop.current = new AbortController();
		const roundsLeft = tasks.length * ROUNDS;
		let now: Progress = { runs: [], skipped: [], spentTokens: 0, roundsLeft };
		const update = ( changes: Partial< Progress > ): void =>
			setProgress( ( now = { ...now, ...changes } ) );
		const limits = { tokens, conversations: roundsLeft * ( choices.withJudge ? 2 : 1 ) };
		update( {} );
		const site =
			model &&
			( await openSiteModel( model, limits, ( spentTokens = now.spentTokens ) =>
				update( { spentTokens } )
			) );
		await playBatch( {
			tasks,
			rounds: ROUNDS,
			agents: [ site ? modelAgent( site, offer.caps.steps ) : referenceAgent ],
			judge: site && choices.withJudge ? modelJudge( site ) : undefined,
			driver: frameDriver(),
			seconds: offer.caps.seconds,
			maySkip: true,
			signal: stop.current.signal,
			onCall: ( current ) => update( { current } ),
			async onRound( { attempts, ...batch }, attempt ) {
				update( {
					...batch,
					runs: attempts.map( ( one ) => one.run ),
					current: undefined,
				} );
				await ( attempt && keepNewRun( siteStore, restRoot, attempt.run ) );
			},
		} );
	}

	return (
		<>
			<Section title={ __( 'Run the tasks', 'webmcp-lab' ) }>
				<RunOptions offer={ offer } choices={ choices } onChange={ setChoices } />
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
					<Press
						variant="primary"
						isBusy={ action.isBusy }
						isOff={ ! tasks.length || ( !! model && ! tokens ) }
						onClick={ () => action.run( run ) }
					>
						{ __( 'Run the tasks', 'webmcp-lab' ) }
					</Press>
					{ action.isBusy && (
						<Press onClick={ () => stop.current.abort() }>
							{ __( 'Stop', 'webmcp-lab' ) }
						</Press>
					) }
				</Actions>
			</Section>
			{ progress && <BatchResult { ...progress } action={ action } /> }
			<Section title={ __( 'Tasks', 'webmcp-lab' ) }>
				<LabView element={ list.element } />
			</Section>
		</>
	);
}

export function TasksPanel(): ReactElement {
	const { value, error } = useLoaded( loadOffer );
	return value ? <Runner { ...value } /> : <Loading error={ error } />;
}
