import { __, sprintf } from '@wordpress/i18n';
import type { CartPort } from '../../core/cart';
import { LAB_ARG, MAIN_LAB_PAGE } from '../../core/lab-pages';
import { holdsJust, listLines } from '../../evals/grader/state';
import type { Run } from '../../evals/runs/run';
import { missingTools } from '../../evals/tasks/routes';
import type { CartLine, Task } from '../../evals/tasks/task';
import { empty } from '../cart-panel';
import { button, el, warning, type Child } from '../dom';
import type { Lab } from '../lab';
import type { ReportLine } from './report-line';

/** The query argument that chooses a task, so that a link can lead to one. */
export const TASK_ARG = 'webmcp_task';

function toolsWarning( task: Task, { toolbox, config }: Lab ): Child {
	const lacking = missingTools(
		task,
		toolbox.tools.map( ( { name } ) => name )
	);
	if ( ! lacking.length ) {
		return undefined;
	}
	const page = task.page ?? MAIN_LAB_PAGE;
	const url = new URL( location.href );
	url.searchParams.set( LAB_ARG, page );
	url.searchParams.set( TASK_ARG, task.id );
	return el(
		'p',
		{ className: 'warning' },
		sprintf(
			/* translators: %s: the names of tools. */
			__( 'This task needs tools that this page lacks: %s.', 'webmcp-lab' ),
			lacking.join( ', ' )
		),
		' ',
		page !== config.page &&
			el( 'a', { href: url.href }, __( 'Open the task’s page', 'webmcp-lab' ) )
	);
}

async function setUpCart( cart: CartPort, lines: CartLine[] ): Promise< void > {
	await empty( cart );
	for ( const line of lines ) {
		await cart.add( line );
	}
}

function cartWarning(
	{ startState }: Task,
	{ initialCart }: Run,
	{ cart }: Lab,
	report: ReportLine
): Child[] {
	const lines = startState?.cart;
	if ( ! cart || ! lines || ! initialCart || holdsJust( initialCart, lines ) ) {
		return [];
	}
	if ( ! lines.length ) {
		return [
			warning(
				__(
					'This task needs an empty cart. Empty it, then start a new record.',
					'webmcp-lab'
				)
			),
		];
	}
	return [
		warning(
			sprintf(
				/* translators: %s: a list of products with quantities. */
				__(
					'This task starts with %s in the cart. Set that up, then start a new record.',
					'webmcp-lab'
				),
				listLines( lines )
			)
		),
		button( __( 'Set up the cart', 'webmcp-lab' ), () =>
			report.after( () => setUpCart( cart, lines ) )
		),
	];
}

/** What stands in the way of a fair run of this task on this page. */
export const readiness = ( task: Task, run: Run, lab: Lab, report: ReportLine ): Child[] => [
	toolsWarning( task, lab ),
	...cartWarning( task, run, lab, report ),
];
