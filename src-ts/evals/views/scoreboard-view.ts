import { __, sprintf } from '@wordpress/i18n';
import { outcomeOf, type Run } from '../runs/run';
import { passesEvery, passRate, type Board, type Row, type Tally } from '../runs/scoreboard';
import { outcomeName, TONES } from './grade-view';
import { badge, h, table, type Content, type Markup } from './markup';

const NONE = '–';

function rateText( counts?: Tally ): string {
	const rate = counts && passRate( counts );
	return counts && rate !== undefined
		? `${ Math.round( 100 * rate ) }% (${ counts.passed }/${ counts.passed + counts.failed })`
		: NONE;
}

function everyView( row?: Row ): Content {
	const every = row && passesEvery( row );
	if ( ! row || every === undefined ) {
		return NONE;
	}
	const answer = every ? __( 'Yes', 'webmcp-lab' ) : __( 'No', 'webmcp-lab' );
	return badge( `${ answer }, k=${ row.passed + row.failed }`, every ? '' : 'bad' );
}

function everyText( rows: Row[] ): string {
	const judged = rows.map( passesEvery ).filter( ( every ) => every !== undefined );
	return rateText( {
		passed: judged.filter( Boolean ).length,
		failed: judged.filter( ( every ) => ! every ).length,
		errors: 0,
	} );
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
			'pass^k says whether all k graded rounds of a task passed. Errors count in neither figure.',
			'webmcp-lab'
		)
	);

/** Tasks down, rounds across. Each cell links to its run. */
export function boardView( board: Board, linkTo: ( run: Run ) => string ): Markup {
	const rounds = Array.from(
		{
			length: Math.max( ...board.rows.map( ( { runs } ) => runs.length ) ),
		},
		( _, index ) => index + 1
	);
	const cell = ( { task, runs }: Row, round: number ): Content => {
		const run = runs[ round - 1 ];
		const outcome = run && outcomeOf( run );
		return (
			outcome &&
			h(
				'a',
				{
					href: linkTo( run ),
					class: `badge ${ TONES[ outcome ] }`,
					'aria-label': `${ outcomeName( outcome ) }: ${ roundName( task, round ) }`,
				},
				outcomeName( outcome )
			)
		);
	};
	return table(
		board.label,
		[
			__( 'Task', 'webmcp-lab' ),
			...rounds.map( ( round ) =>
				sprintf(
					/* translators: %d: the number of a round. */
					__( 'Round %d', 'webmcp-lab' ),
					round
				)
			),
			__( 'Pass rate', 'webmcp-lab' ),
			'pass^k',
		],
		board.rows.map( ( row ) => [
			row.task,
			...rounds.map( ( round ) => cell( row, round ) ),
			rateText( row ),
			everyView( row ),
		] ),
		[
			__( 'All tasks', 'webmcp-lab' ),
			...rounds.map( () => '' ),
			rateText( board ),
			everyText( board.rows ),
		]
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

const sum = ( rows: Row[] ): Tally => ( {
	passed: rows.reduce( ( total, { passed } ) => total + passed, 0 ),
	failed: rows.reduce( ( total, { failed } ) => total + failed, 0 ),
	errors: 0,
} );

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
				rateText( from ),
				rateText( to ),
				changeView( from, to ),
				everyView( from ),
				everyView( to ),
			];
		} ),
		[
			__( 'Tasks in both', 'webmcp-lab' ),
			rateText( sum( inA ) ),
			rateText( sum( inB ) ),
			changeView( sum( inA ), sum( inB ) ),
			everyText( inA ),
			everyText( inB ),
		]
	);
}
