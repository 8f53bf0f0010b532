import { mismatches, type Mismatch } from '../matching/matcher';
import type { Known } from '../matching/reference';
import type { Run, RunCall } from '../runs/run';
import { routesOf, type Route, type Step } from '../tasks/routes';
import type { ExpectedCall, Task } from '../tasks/task';
import { isRead, statusOf, tookEffect } from './effects';

/** A step, and the call that is taken to be the agent's attempt at it. */
export interface Pairing {
	step: Step;
	index?: number;
	wrongArguments: Mismatch[];
	wrongResult: Mismatch[];
	cost: number;
}

export interface Alignment {
	pairings: Pairing[];
	known: Known;
	cost: number;
}

/** A wrong attempt at a step explains a run better than no attempt, so it costs less. */
const COST = {
	missing: 1000,
	arguments: 20,
	result: 10,
	noEffect: 2,
	optionalLeft: 1,
};

/** After this many comparisons, each step takes its best call with no second thoughts. */
const MOST_COMPARISONS = 50_000;

/** An expected call must at least have reached the shop. */
const REACHED = {
	status: { $not: { $anyOf: [ 'invalid_input', 'unavailable' ] } },
};

function pair( step: Step, call: RunCall, index: number, known: Known ): Pairing {
	const wrongArguments = step.call.arguments
		? mismatches( step.call.arguments, call.args, known )
		: [];
	const status = statusOf( call );
	const [ expected, actual ] =
		'result' in step.call ? [ step.call.result, call.result ] : [ REACHED, { status } ];
	// Whether such a write landed is for the final state to say.
	const wrongResult =
		status === 'unknown_outcome' && call.result.code !== 'tool_error'
			? []
			: mismatches( expected, actual, known );
	const cost =
		( wrongArguments.length && COST.arguments ) +
		( wrongResult.length && COST.result ) +
		( tookEffect( call ) ? 0 : COST.noEffect );
	return { step, index, wrongArguments, wrongResult, cost };
}

/** An agent may read ahead, but must not change anything before it is asked to. */
const isInTurn = ( { tool, turn }: RunCall, step: Step, run: Run ): boolean =>
	turn === undefined || turn === step.turn || ( turn < step.turn && isRead( tool, run ) );

function optionsFor( step: Step, run: Run, { pairings, known }: Alignment ): Pairing[] {
	const taken = new Map< ExpectedCall, number >(
		pairings.map( ( made ) => [ made.step.call, made.index ?? -1 ] )
	);
	const earliest = Math.max( -1, ...step.after.map( ( call ) => taken.get( call ) ?? -1 ) );
	const used = new Set( taken.values() );
	const attempts = run.calls.flatMap( ( call, index ) =>
		call.tool === step.call.functionName &&
		index > earliest &&
		! used.has( index ) &&
		isInTurn( call, step, run )
			? [ pair( step, call, index, known ) ]
			: []
	);
	const none = { step, wrongArguments: [], wrongResult: [] };
	if ( ! step.call.optional ) {
		return [ ...attempts.sort( ( a, b ) => a.cost - b.cost ), { ...none, cost: COST.missing } ];
	}
	const right = attempts.filter( ( { cost } ) => cost < COST.result );
	return [
		...right.map( ( made ) => ( { ...made, cost: 0 } ) ),
		{ ...none, cost: right.length && COST.optionalLeft },
	];
}

function alignRoute( route: Route, run: Run, start: Alignment ): Alignment {
	let best = { ...start, cost: Infinity };
	let comparisons = 0;

	function search( sofar: Alignment ): void {
		const step = route[ sofar.pairings.length ];
		if ( ! step ) {
			best = sofar;
			return;
		}
		comparisons += run.calls.length + route.length;
		for ( const option of optionsFor( step, run, sofar ) ) {
			const cost = sofar.cost + option.cost;
			if ( cost >= best.cost || ( best.cost < Infinity && comparisons > MOST_COMPARISONS ) ) {
				return;
			}
			const known = new Map( sofar.known );
			if ( step.call.saveAs && option.index !== undefined ) {
				known.set( step.call.saveAs, run.calls[ option.index ]?.result );
			}
			search( { pairings: [ ...sofar.pairings, option ], known, cost } );
		}
	}

	search( start );
	return best;
}

/** The reading of the run that is kindest to the agent, over every route and every pairing of calls with steps. */
export function align( task: Task, run: Run ): Alignment {
	const { initialCart, finalCart } = run;
	const known = new Map(
		Object.entries( { initialCart, finalCart } ).filter( ( [ , cart ] ) => cart )
	);
	return routesOf( task )
		.map( ( route ) => alignRoute( route, run, { pairings: [], known, cost: 0 } ) )
		.reduce( ( best, next ) => ( next.cost < best.cost ? next : best ) );
}
