import { __, sprintf } from '@wordpress/i18n';
import type { Run } from '../runs/run';
import {
	confidenceInterval,
	passesEvery,
	passRate,
	tally,
	type Board,
	type Counts,
	type Row,
	type Tally,
} from '../runs/scoreboard';
import { runOutcomeName, toneOf, unjudgedText } from './grade-view';
import { badge, h, table, type Content, type Markup } from './markup';

const NONE = '–';

const percent = ( share: number ): number => Math.round( 100 * share );

function shareText( counts: Counts ): string {
	const rate = passRate( counts );
	return rate === undefined
		? NONE
		: `${ percent( rate ) }% (${ counts.passed }/${ counts.passed + counts.failed })`;
}

/** A pass rate with its count, then its confidence interval and the passes that are not full ones. */
function rateParts( counts?: Tally ): string[] {
	const interval = counts && confidenceInterval( counts );
	if ( ! counts || ! interval ) {
		return [ NONE ];
	}
	return [
		shareText( counts ),
		sprintf(
			/* translators: %s: a range, such as 44–100%. */
			__( 'CI %s', 'webmcp-lab' ),
			`${ interval.map( percent ).join( '–' ) }%`
		),
		...( counts.unjudged ? [ unjudgedText( counts.unjudged ) ] : [] ),
	];
}

export const rateText = ( counts?: Tally ): string => rateParts( counts ).join( ', ' );

function rateView( counts?: Tally ): Markup {
	const [ rate, ...more ] = rateParts( counts );
	return h( 'span', {}, rate, ...more.map( ( text ) => h( 'small', {}, ` ${ text }` ) ) );
}

function everyView( row?: Row ): Content {
	const every = row && passesEvery( row );
	if ( ! row || every === undefined ) {
		return NONE;
	}
	const tone = row.unjudged ? 'plain' : '';
	const answer = every ? __( 'Yes', 'webmcp-lab' ) : __( 'No', 'webmcp-lab' );
	return badge( `${ answer }, k=${ row.passed + row.failed }`, every ? tone : 'bad' );
}

function everyText( rows: Row[] ): string {
	const judged = rows.map( passesEvery ).filter( ( every ) => every !== undefined );
	return shareText( {
		passed: judged.filter( Boolean ).length,
		failed: judged.filter( ( every ) => ! every ).length,
	} );
}

export function tallyText( runs: Run[], skipped: number ): string {
	const { passed, failed, errors } = tally( runs );
	return sprintf(
		/* translators: 1, 2, 3: numbers of runs. 4: a number of tasks. */
		__( '%1$d passed, %2$d failed, %3$d errors, %4$d skipped', 'webmcp-lab' ),
		passed,
		failed,
		errors,
		skipped
	);
}

export const roundName = ( task: string, round: number ): string =>
	sprintf(
		/* translators: 1: the id of a task. 2: the number of a round. */
		__( '%1$s, round %2$d', 'webmcp-lab' ),
		task,
		round
	);

export const legendView = (): Markup =>
	h(
		'p',
		{ class: 'muted' },
		__(
			'CI is the 95-percent confidence interval of the pass rate. pass^k says whether all k graded rounds of a task passed. Errors count in no figure.',
			'webmcp-lab'
		)
	);

/** A row for each task. Each round links to its run. */
export function boardView( board: Board, linkTo: ( run: Run ) => string ): Markup {
	const round = ( run: Run, index: number ): Markup =>
		h(
			'a',
			{
				href: linkTo( run ),
				class: `badge ${ toneOf( run ) }`,
				'aria-label': `${ runOutcomeName( run ) }: ${ roundName( run.task, index + 1 ) }`,
			},
			runOutcomeName( run )
		);
	return table(
		board.label,
		[
			__( 'Task', 'webmcp-lab' ),
			__( 'Rounds', 'webmcp-lab' ),
			__( 'Pass rate', 'webmcp-lab' ),
			'pass^k',
		],
		board.rows.map( ( row ) => [
			row.task,
			h( 'span', { class: 'rounds' }, ...row.runs.map( round ) ),
			rateView( row ),
			everyView( row ),
		] ),
		[ __( 'All tasks', 'webmcp-lab' ), '', rateView( board ), everyText( board.rows ) ]
	);
}

function changeView( from?: Tally, to?: Tally ): Content {
	const points = Math.round(
		100 * ( ( ( to && passRate( to ) ) ?? NaN ) - ( ( from && passRate( from ) ) ?? NaN ) )
	);
	if ( ! points ) {
		return Number.isNaN( points ) ? NONE : '0';
	}
	return points > 0 ? badge( `+${ points }` ) : badge( `−${ -points }`, 'bad' );
}

const sum = ( rows: Row[] ): Tally => tally( rows.flatMap( ( { runs } ) => runs ) );

/** The last line counts only the tasks that both were graded on, so that it compares like with like. */
export function comparisonView( a: Board, b: Board ): Markup {
	const rowOf = ( { rows }: Board, task: string ): Row | undefined =>
		rows.find( ( row ) => row.task === task );
	const isGraded = ( row?: Row ): boolean => !! row && passRate( row ) !== undefined;
	const shared = ( own: Board, other: Board ): Row[] =>
		own.rows.filter( ( row ) => isGraded( row ) && isGraded( rowOf( other, row.task ) ) );
	const [ inA, inB ] = [ shared( a, b ), shared( b, a ) ];
	const rate = __( 'Pass rate', 'webmcp-lab' );
	return table(
		`A: ${ a.label } / B: ${ b.label }`,
		[
			__( 'Task', 'webmcp-lab' ),
			`${ rate } A`,
			`${ rate } B`,
			__( 'Change (points)', 'webmcp-lab' ),
			'pass^k A',
			'pass^k B',
		],
		[ ...new Set( [ ...a.rows, ...b.rows ].map( ( { task } ) => task ) ) ].map( ( task ) => {
			const [ from, to ] = [ rowOf( a, task ), rowOf( b, task ) ];
			return [
				task,
				rateView( from ),
				rateView( to ),
				changeView( from, to ),
				everyView( from ),
				everyView( to ),
			];
		} ),
		[
			__( 'Tasks in both', 'webmcp-lab' ),
			rateView( sum( inA ) ),
			rateView( sum( inB ) ),
			changeView( sum( inA ), sum( inB ) ),
			everyText( inA ),
			everyText( inB ),
		]
	);
}
