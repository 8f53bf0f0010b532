import { __, sprintf } from '@wordpress/i18n';
import { Fault, isRecord } from '../json-file';
import { addUsage, totalUsage, type Run, type Usage } from './run';

/** One prompt, and all that the model did about it. */
export interface TraceTurn {
	tools: string[];
	answer?: string;
	model?: string;
	/** Absent if the model never responded. */
	usage?: Usage;
	error?: string;
}

interface Part {
	text?: string;
	thought?: boolean;
	functionCall?: { name?: string };
}

function addResponse( turn: TraceTurn, response: Record< string, unknown > ): void {
	const given: unknown = Object( response.candidates )[ 0 ]?.content?.parts;
	const parts: Part[] = Array.isArray( given ) ? given.filter( isRecord ) : [];
	// The Inspector puts the frame's number before each name.
	const tools = parts.flatMap( ( { functionCall } ) =>
		functionCall ? String( functionCall.name ).replace( /^_\d+_/, '' ) : []
	);
	const count = ( name: string ): number =>
		Number( Object( response.usageMetadata )[ name ] ) || 0;
	turn.tools.push( ...tools );
	turn.answer = tools.length
		? undefined
		: parts.map( ( { text, thought } ) => ( thought ? '' : text ) ).join( '' );
	turn.model = typeof response.modelVersion === 'string' ? response.modelVersion : turn.model;
	turn.usage = addUsage( turn.usage, {
		inputTokens: count( 'promptTokenCount' ),
		outputTokens: count( 'candidatesTokenCount' ) + count( 'thoughtsTokenCount' ),
		totalTokens: count( 'totalTokenCount' ),
	} );
}

/** Reads what the Model Context Tool Inspector's Copy trace gives. Its headers are not kept. */
export function readTrace( json: unknown ): TraceTurn[] {
	const turns: TraceTurn[] = [];
	for ( const entry of Array.isArray( json ) ? json.filter( isRecord ) : [] ) {
		const turn = turns.at( -1 );
		if ( typeof Object( entry.userPrompt ).message === 'string' ) {
			turns.push( { tools: [] } );
		} else if ( turn && isRecord( entry.response ) ) {
			addResponse( turn, entry.response );
		} else if ( turn && entry.error ) {
			const { name, status } = Object( entry.error );
			turn.error = sprintf(
				/* translators: %s: the name and status of an error. */
				__( 'The model’s provider returned an error: %s', 'webmcp-lab' ),
				[ name, status ].filter( Boolean ).join( ' ' ) || '?'
			);
		}
	}
	if ( ! turns.length ) {
		throw new Fault(
			'',
			__(
				'This holds no prompt. In the Inspector, send the prompt, then press Copy trace.',
				'webmcp-lab'
			)
		);
	}
	return turns;
}

/** A trace grows until the Inspector is reset, so the run is the last turns: as many as hold its calls. */
function turnsOfRun( trace: TraceTurn[], callCount: number, turnCount: number ): TraceTurn[] {
	const begun = trace.filter( ( { usage } ) => usage );
	const own: TraceTurn[] = [];
	for ( const turn of begun.length ? begun.reverse() : trace.slice( -1 ) ) {
		if ( own.length < turnCount || own.flatMap( ( { tools } ) => tools ).length < callCount ) {
			own.unshift( turn );
		}
	}
	return own;
}

/** The run with the trace's answer, model and tokens, and anything that the person should know. */
export function attachTrace(
	run: Run,
	trace: TraceTurn[],
	turnCount: number
): { run: Run; warnings: string[] } {
	const made = run.calls.filter( ( { byHand } ) => ! byHand );
	const own = turnsOfRun( trace, made.length, turnCount );
	const last = own.at( -1 );
	const turnOfCall = own.flatMap( ( { tools }, turn ) => tools.map( () => turn ) );
	const agrees =
		String( own.flatMap( ( { tools } ) => tools ) ) ===
		String( made.map( ( { tool } ) => tool ) );
	const turnByTurn = agrees && turnCount > 1 && own.length <= turnCount;
	const laterError = trace.at( -1 ) !== last && trace.at( -1 )?.error;
	return {
		run: {
			...run,
			model: last?.model ?? run.model,
			answer: last?.answer,
			earlierAnswers: turnByTurn
				? own.slice( 0, -1 ).map( ( { answer } ) => answer ?? '' )
				: undefined,
			calls: run.calls.map( ( call ) => ( {
				...call,
				turn: turnByTurn ? turnOfCall[ made.indexOf( call ) ] : undefined,
			} ) ),
			usage: totalUsage( own ),
			// A conversation that an error cut short has not been judged on its merits.
			error: last?.error ?? ( ( own.length < turnCount && laterError ) || undefined ),
		},
		warnings: [
			! agrees &&
				__(
					'The trace’s calls differ from the timeline’s. Check that it is the trace of this run.',
					'webmcp-lab'
				),
			laterError,
		].filter( ( warning ): warning is string => Boolean( warning ) ),
	};
}
