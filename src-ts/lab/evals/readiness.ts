import { __, sprintf } from '@wordpress/i18n';
import type { Cart, CartPort } from '../../core/cart';
import { LAB_ARG, MAIN_LAB_PAGE } from '../../core/lab-pages';
import { holdsJust, listLines } from '../../evals/grader/state';
import { missingTools } from '../../evals/tasks/routes';
import type { CartLine, Task } from '../../evals/tasks/task';
import { empty } from '../cart-panel';
import { button, el, warning, type Child } from '../dom';
import type { Lab } from '../lab';
import type { Finishing } from './finishing';
import type { ReportLine } from '../report-line';

/** The query argument that chooses a task, so that a link can lead to one. */
export const TASK_ARG = 'webmcp_task';

type Place = Lab & Pick< Finishing, 'beforeCartReset' >;

/** Calls on the public pages are added to the record that was started here. */
const storefrontAdvice = ( { startState }: Task ): Child =>
	el(
		'p',
		{ className: 'warning' },
		__(
			'This task runs on the site’s own pages, in storefront mode. Start a new record, open the page in this tab, and come back to grade the run.',
			'webmcp-lab'
		),
		' ',
		el(
			'a',
			{ href: sameSite( startState?.address ) },
			__( 'Open the task’s page', 'webmcp-lab' )
		)
	);

/** A task file may come from anyone, so its address must not lead off the site or run a script. */
function sameSite( address = '' ): string {
	const url = URL.parse( address, location.href );
	return address && url?.origin === location.origin ? url.href : location.pathname;
}

function toolsWarning( task: Task, { toolbox, config }: Lab ): Child {
	const { page = MAIN_LAB_PAGE } = task;
	if ( page === 'storefront' ) {
		return storefrontAdvice( task );
	}
	const lacking = missingTools(
		task,
		toolbox.tools.map( ( { name } ) => name )
	);
	if ( ! lacking.length ) {
		return undefined;
	}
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
	initialCart: Cart | null,
	{ cart, beforeCartReset }: Place,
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
			report.after( () => beforeCartReset().then( () => setUpCart( cart, lines ) ) )
		),
	];
}

/** What stands in the way of a fair run of this task on this page. */
export const readiness = (
	task: Task,
	cart: Cart | null,
	lab: Place,
	report: ReportLine
): Child[] => [ toolsWarning( task, lab ), ...cartWarning( task, cart, lab, report ) ];
