import { __ } from '@wordpress/i18n';
import type { Run } from '../../evals/runs/run';
import { keyOf } from '../../evals/runs/run-file';
import { boardsOf } from '../../evals/runs/scoreboard';
import { attachAnswer, regradeRun, taskOf } from '../../evals/runs/seal';
import type { Store } from '../../evals/store/store';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import { onSite } from '../../evals/tasks/task';
import { mergeTasks } from '../../evals/tasks/task-file';
import { runView } from '../../evals/views/run-view';
import { boardView, legendView } from '../../evals/views/scoreboard-view';
import {
	button,
	el,
	field,
	fill,
	good,
	isConfirmed,
	muted,
	row,
	toElement,
	type Child,
} from '../dom';
import { createComparison } from './comparison';
import { downloadRun } from './downloads';
import { createReportLine } from '../report-line';

const LINK = '#run-';

export interface Scoreboard {
	element: HTMLElement;
	show: ( runs: Run[] ) => void;
	/** Shows one round below the boards. */
	open: ( run: Run ) => void;
}

/**
 * The boards, the round that has been opened, and a comparison of two boards.
 *
 * @param store   Where the runs are kept.
 * @param homeUrl The site that they ran on.
 * @param after   Gets each change that is made to one of them here.
 * @param groupOf Splits the runs into boards.
 */
export function createScoreboard(
	store: Store,
	homeUrl: string,
	after: ( change: Promise< unknown > ) => Promise< unknown >,
	groupOf = boardsOf
): Scoreboard {
	const report = createReportLine();
	const boards = el( 'div', { tabIndex: -1 } );
	const detail = el( 'div', { className: 'round', tabIndex: -1, hidden: true } );
	const comparison = createComparison();
	let runs: Run[] = [];
	let opened = '';

	function open( run: Run ): void {
		const others = (): Run[] => runs.filter( ( other ) => keyOf( other ) !== keyOf( run ) );
		const answer = el( 'textarea', { rows: 2 } );
		async function amend( change: ( kept: Run ) => Run ): Promise< void > {
			let changed = run;
			await after( store.amend( run, ( kept ) => ( changed = change( kept ) ) ) );
			show( [ ...others(), changed ] );
			open( changed );
		}
		const attach = (): unknown =>
			report.after( () =>
				amend( ( kept ) =>
					attachAnswer( kept, { answer: answer.value.trim() || undefined } )
				)
			);
		async function regrade(): Promise< void > {
			const task = mergeTasks( DEMO_TASKS, await store.read( 'task' ) ).find(
				( { id } ) => id === run.task
			);
			await amend( ( kept ) =>
				regradeRun( kept, task ? onSite( task, homeUrl ) : taskOf( kept ) )
			);
		}
		async function remove(): Promise< Child[] > {
			await after( store.put( 'run', [], [ run ] ) );
			show( others() );
			boards.focus();
			return [ good( __( 'Deleted.', 'webmcp-lab' ) ) ];
		}
		const lacksAnswer = !! run.grade && run.answer === undefined;
		fill(
			detail,
			el(
				'h3',
				{},
				[ run.task, run.model || run.agent, run.startedAt ].filter( Boolean ).join( ' · ' )
			),
			toElement( runView( run ) ),
			lacksAnswer && field( __( 'What the agent said', 'webmcp-lab' ), answer ),
			row(
				lacksAnswer && button( __( 'Attach', 'webmcp-lab' ), attach ),
				run.grade &&
					button( __( 'Grade again', 'webmcp-lab' ), () => report.after( regrade ) ),
				button( __( 'Save this run', 'webmcp-lab' ), () => downloadRun( run ) ),
				button(
					__( 'Delete this run', 'webmcp-lab' ),
					() =>
						isConfirmed( __( 'Delete this run for good?', 'webmcp-lab' ) ) &&
						report.after( remove )
				)
			)
		);
		opened = keyOf( run );
		detail.hidden = false;
		detail.focus();
	}

	function show( now: Run[] ): void {
		runs = now;
		const all = groupOf( runs );
		const views = all.map( ( board ) =>
			boardView( board, ( run ) => LINK + runs.indexOf( run ) )
		);
		fill(
			boards,
			...( all.length
				? [ ...views, legendView() ].map( toElement )
				: [ muted( __( 'No runs yet.', 'webmcp-lab' ) ) ] )
		);
		detail.hidden ||= ! runs.some( ( run ) => keyOf( run ) === opened );
		comparison.show( all );
	}

	boards.onclick = ( event ) => {
		const link = ( event.target as Element ).closest( 'a' );
		if ( link ) {
			event.preventDefault();
			open( runs[ Number( link.hash.slice( LINK.length ) ) ] as Run );
		}
	};
	return {
		element: el( 'div', {}, boards, detail, comparison.element, report.element ),
		show,
		open,
	};
}
