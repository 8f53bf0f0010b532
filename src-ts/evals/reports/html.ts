import { __ } from '@wordpress/i18n';
import { REFERENCE_AGENT } from '../agents/reference-agent';
import { outcomeOf, totalUsage, type Run } from '../runs/run';
import { boardsOf, tally, type Board } from '../runs/scoreboard';
import { runOutcomeName, toneOf, TONES, unjudgedText, usageText } from '../views/grade-view';
import { badge, h, type Content, type Markup } from '../views/markup';
import { runView } from '../views/run-view';
import {
	boardView,
	comparisonView,
	legendView,
	roundName,
	tallyText,
} from '../views/scoreboard-view';
import type { Results } from './results';
import { serialize } from './serialize';

/** The report loads nothing and runs nothing, whatever a run holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

export const noModelNotice = (): string =>
	__(
		'No model took part in the reference agent’s runs. A script made the expected calls, which checks the site and not an agent.',
		'webmcp-lab'
	);

const panel = ( title: string, ...content: Content[] ): Markup =>
	h( 'section', { class: 'panel' }, h( 'h2', {}, title ), ...content );

function summary( { site, skipped }: Results, runs: Run[] ): Markup {
	const { passed, failed, errors, unjudged } = tally( runs );
	const usage = totalUsage( runs );
	const unlessErrors = unjudged ? 'not_checked' : 'pass';
	const unlessFailed = errors || ! passed ? 'error' : unlessErrors;
	return panel(
		__( 'Summary', 'webmcp-lab' ),
		h(
			'p',
			{ class: `verdict ${ TONES[ failed ? 'fail' : unlessFailed ] }` },
			h( 'strong', {}, tallyText( runs, skipped.length ) ),
			unjudged > 0 && h( 'span', {}, unjudgedText( unjudged ) ),
			usage && h( 'span', {}, usageText( usage ) )
		),
		runs.some( ( { agent } ) => agent === REFERENCE_AGENT ) &&
			h( 'p', { class: 'warning' }, noModelNotice() ),
		h(
			'p',
			{ class: 'muted' },
			[ site, runs[ 0 ]?.startedAt ].filter( Boolean ).join( ' · ' )
		),
		...skipped.map( ( { task, reason } ) =>
			h( 'p', {}, badge( __( 'Skipped', 'webmcp-lab' ), 'plain' ), ` ${ task }: ${ reason }` )
		)
	);
}

function roundsOf(
	{ label, rows }: Board,
	{ attempts }: Results,
	idOf: ( run: Run ) => string
): Markup {
	const round = ( run: Run, index: number ): Markup => {
		const outcome = outcomeOf( run );
		const jpeg = attempts.find( ( attempt ) => attempt.run === run )?.screenshot;
		const picture =
			jpeg &&
			h( 'img', {
				src: `data:image/jpeg;base64,${ jpeg }`,
				alt: __( 'The page at the end of the run', 'webmcp-lab' ),
			} );
		return h(
			'details',
			{ class: 'round', ...( outcome !== 'pass' && { open: '' } ) },
			h(
				'summary',
				{},
				badge( runOutcomeName( run ), toneOf( run ) ),
				` ${ roundName( run.task, index + 1 ) }`
			),
			// A link to something inside a closed element opens it.
			h( 'div', { id: idOf( run ) }, runView( run, picture ) )
		);
	};
	return panel( label, ...rows.flatMap( ( { runs } ) => runs.map( round ) ) );
}

/** One file that needs nothing else. `styles` is the lab's own style sheet. */
export function htmlReport( results: Results, styles: string ): string {
	const runs = results.attempts.map( ( { run } ) => run );
	const boards = boardsOf( runs );
	const idOf = ( run: Run ): string => `run-${ runs.indexOf( run ) + 1 }`;
	const title = __( 'WebMCP Lab report', 'webmcp-lab' );
	const head = [
		h( 'meta', { charset: 'utf-8' } ),
		h( 'meta', {
			name: 'viewport',
			content: 'width=device-width, initial-scale=1',
		} ),
		h( 'meta', {
			'http-equiv': 'Content-Security-Policy',
			content: POLICY,
		} ),
		h( 'title', {}, title ),
	];
	const body = h(
		'body',
		{},
		h( 'header', { class: 'masthead' }, h( 'h1', {}, title ) ),
		h(
			'main',
			{ class: 'report' },
			summary( results, runs ),
			panel(
				__( 'Scoreboard', 'webmcp-lab' ),
				...boards.map( ( board ) => boardView( board, ( run ) => `#${ idOf( run ) }` ) ),
				...boards
					.slice( 1 )
					.map( ( board ) => comparisonView( boards[ 0 ] as Board, board ) ),
				legendView()
			),
			...boards.map( ( board ) => roundsOf( board, results, idOf ) )
		)
	);
	return `<!doctype html>\n<html lang="${ results.language.replace( '_', '-' ) }"><head>${ head.map( serialize ).join( '' ) }<style>${ styles }</style></head>${ serialize( body ) }</html>\n`;
}
