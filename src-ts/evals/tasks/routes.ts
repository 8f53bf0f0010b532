import { childrenOf, turnsOf, type CallNode, type ExpectedCall, type Task } from './task';

export interface Step {
	call: ExpectedCall;
	/** Counted from 0. */
	turn: number;
	/** The calls that must come first. */
	after: ExpectedCall[];
}

/** One right way through a task: a choice made at each `anyOf`. */
export type Route = Step[];

function extend( route: Route, node: CallNode, turn: number, after: ExpectedCall[] ): Route[] {
	if ( 'functionName' in node ) {
		return [ [ ...route, { call: node, turn, after } ] ];
	}
	if ( 'anyOf' in node ) {
		return node.anyOf.flatMap( ( option ) => extend( route, option, turn, after ) );
	}
	const before = ( sofar: Route ): ExpectedCall[] =>
		'ordered' in node
			? [ ...after, ...sofar.slice( route.length ).map( ( { call } ) => call ) ]
			: after;
	return childrenOf( node ).reduce(
		( routes, child ) =>
			routes.flatMap( ( sofar ) => extend( sofar, child, turn, before( sofar ) ) ),
		[ route ]
	);
}

/** The first is the one that the reference agent takes. */
export const routesOf = ( task: Task ): Route[] =>
	turnsOf( task ).reduce< Route[] >(
		( routes, { expectedCall }, turn ) =>
			routes.flatMap( ( route ) =>
				extend(
					route,
					{ ordered: expectedCall ?? [] },
					turn,
					route.map( ( { call } ) => call )
				)
			),
		[ [] ]
	);

export function countRoutes( node: CallNode ): number {
	if ( 'functionName' in node ) {
		return 1;
	}
	const counts = childrenOf( node ).map( countRoutes );
	return 'anyOf' in node
		? counts.reduce( ( a, b ) => a + b, 0 )
		: counts.reduce( ( a, b ) => a * b, 1 );
}

/** The tools that the task cannot do without and that are not among those offered. */
export function missingTools( task: Task, offered: string[] ): string[] {
	const lacks = routesOf( task ).map( ( route ) =>
		route
			.filter( ( { call } ) => ! call.optional && ! offered.includes( call.functionName ) )
			.map( ( { call } ) => call.functionName )
	);
	return lacks.some( ( names ) => ! names.length ) ? [] : [ ...new Set( lacks[ 0 ] ) ];
}
