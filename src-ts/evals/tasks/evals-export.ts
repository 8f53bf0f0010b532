import { __ } from '@wordpress/i18n';
import { align } from '../grader/alignment';
import { isRecord } from '../json-file';
import { inLanguage, type Language } from '../language';
import { exampleOf } from '../matching/example';
import { hasOperators, type Matcher } from '../matching/matcher';
import type { Known } from '../matching/reference';
import type { Run } from '../runs/run';
import {
	callsIn,
	childrenOf,
	historyOf,
	turnsOf,
	type Arguments,
	type CallNode,
	type ExpectedCall,
	type Task,
} from './task';

const THEIR_OPERATORS = [ '$pattern', '$contains', '$gt', '$gte', '$lt', '$lte', '$type', '$any' ];

const losses = () => ( {
	language: __( 'The other language.', 'webmcp-lab' ),
	turns: __( 'The turns: their prompts are joined into one message.', 'webmcp-lab' ),
	page: __(
		'The lab page that the task belongs on. Run it there, or on the storefront.',
		'webmcp-lab'
	),
	startState: __( 'The start state.', 'webmcp-lab' ),
	finalState: __( 'The final state.', 'webmcp-lab' ),
	forbiddenCall: __( 'Forbidden calls, and the limits on extra calls.', 'webmcp-lab' ),
	answerFacts: __( 'The facts that the answer must hold.', 'webmcp-lab' ),
	routes: __( 'All right routes but one.', 'webmcp-lab' ),
	narrowed: __(
		'References to earlier results, and choices of wording: each became one fixed value.',
		'webmcp-lab'
	),
	widened: __(
		'Arguments with no known value, which now match anything. Export after a passing run to fill them in.',
		'webmcp-lab'
	),
	result: __( 'Checks on results that use this plugin’s own matchers.', 'webmcp-lab' ),
	task: __(
		'The whole task: a right run may make no call, which the smoke command refuses.',
		'webmcp-lab'
	),
} );

type Loss = keyof ReturnType< typeof losses >;

interface Context {
	language: Language;
	/** The results of a passing run, which give each reference its value. */
	known: Known;
	lost: Set< Loss >;
}

function isPortable( matcher: Matcher ): boolean {
	if ( hasOperators( matcher ) ) {
		return Object.keys( matcher ).every( ( name ) => THEIR_OPERATORS.includes( name ) );
	}
	return typeof matcher !== 'object' || Object.values( matcher ?? {} ).every( isPortable );
}

function exportArguments( given: Arguments, { language, known, lost }: Context ): Arguments {
	const entries = Object.entries( given ).flatMap( ( [ name, matcher ] ) => {
		if ( isPortable( { [ name ]: matcher } ) ) {
			return [ [ name, matcher ] ];
		}
		const value = exampleOf( matcher, known, language );
		lost.add( value === undefined ? 'widened' : 'narrowed' );
		// webmcp-evals cannot ask for an argument to be absent.
		const isLeftOut =
			name.startsWith( '$' ) ||
			( value === undefined && isRecord( matcher ) && '$absent' in matcher );
		return isLeftOut ? [] : [ [ name, value ?? { $any: true } ] ];
	} );
	return Object.fromEntries( entries );
}

function exportCall( call: ExpectedCall, context: Context ): CallNode {
	const { functionName, result, optional, mockOutput, example = {} } = call;
	const applies: Partial< Record< Loss, unknown > > = {
		result: ! isPortable( result ),
		forbiddenCall: call.constraints,
		narrowed: Object.keys( example ).length,
	};
	noteLosses( applies, context );
	return {
		functionName,
		// Its smoke command needs an object here even for a tool that takes nothing.
		arguments: exportArguments( { ...call.arguments, ...example }, context ),
		...( ! applies.result && { result } ),
		optional,
		mockOutput,
	};
}

function noteLosses( applies: Partial< Record< Loss, unknown > >, { lost }: Context ): void {
	for ( const [ loss, value ] of Object.entries( applies ) ) {
		if ( value ) {
			lost.add( loss as Loss );
		}
	}
}

/** The smoke command takes any result with an error for a broken tool. */
const expectsRefusal = ( node: CallNode ): boolean =>
	callsIn( [ node ] ).some(
		( { optional, result } ) =>
			! optional &&
			[ 'needs_input', 'not_found', 'refused' ].includes( Object( result ).status )
	);

function exportNode( node: CallNode, context: Context ): CallNode {
	if ( 'functionName' in node ) {
		return exportCall( node, context );
	}
	if ( 'anyOf' in node ) {
		context.lost.add( 'routes' );
		return exportNode(
			node.anyOf.find( ( option ) => ! expectsRefusal( option ) ) ??
				( node.anyOf[ 0 ] as CallNode ),
			context
		);
	}
	const children = childrenOf( node ).map( ( child ) => exportNode( child, context ) );
	return 'ordered' in node ? { ordered: children } : { unordered: children };
}

function exportTask( task: Task, context: Context ): object[] {
	const turns = turnsOf( task );
	const nodes = turns.flatMap( ( { expectedCall } ) => expectedCall ?? [] );
	const allowsNone =
		turns.every( ( { expectedCall } ) => expectedCall !== undefined ) && ! nodes.length;
	if (
		! task.messages &&
		! allowsNone &&
		callsIn( nodes ).every( ( { optional } ) => optional )
	) {
		context.lost.add( 'task' );
		return [];
	}
	noteLosses(
		{
			language: turns.some(
				( { prompt } ) => isRecord( prompt ) && Object.keys( prompt ).length > 1
			),
			turns: turns.length > 1,
			page: task.page === 'navigation' || task.page === 'storefront',
			startState: task.startState,
			finalState: task.finalState,
			forbiddenCall: [ task, ...turns ].some( ( { forbiddenCall } ) => forbiddenCall ),
			answerFacts: turns.some(
				( { answerFacts, optionalFacts } ) => answerFacts ?? optionalFacts
			),
		},
		context
	);
	const content = turns
		.flatMap( ( { prompt } ) => ( prompt ? inLanguage( prompt, context.language ) : [] ) )
		.join( '\n' );
	return [
		{
			name: task.name ?? task.id,
			messages: [
				...historyOf( task, context.language ),
				...( content ? [ { role: 'user', type: 'message', content } ] : [] ),
			],
			expectedCall: nodes.length
				? nodes.map( ( node ) => exportNode( node, context ) )
				: null,
		},
	];
}

/** The tasks as the `evals.json` of webmcp-evals, and a line for each thing that it cannot hold. */
export function exportEvals(
	tasks: Task[],
	language: Language,
	runs: Run[]
): { cases: object[]; lost: string[] } {
	const exported = tasks.map( ( task ) => {
		const passed = runs.findLast(
			( run ) => run.task === task.id && run.grade?.verdict === 'pass'
		);
		const context: Context = {
			language,
			known: passed ? align( task, passed ).known : new Map(),
			lost: new Set(),
		};
		return {
			id: task.id,
			cases: exportTask( task, context ),
			lost: context.lost,
		};
	} );
	return {
		cases: exported.flatMap( ( { cases } ) => cases ),
		lost: Object.entries( losses() ).flatMap( ( [ loss, text ] ) => {
			const ids = exported
				.filter( ( { lost } ) => lost.has( loss as Loss ) )
				.map( ( { id } ) => id );
			return ids.length ? `${ text } (${ ids.join( ', ' ) })` : [];
		} ),
	};
}
