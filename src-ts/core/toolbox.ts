import { createEmitter } from './emitter';
import type { NavigationPort } from './navigation';
import type { PageKind } from './page';
import type { Ports } from './ports';
import { ToolFailure, type Result } from './results';
import type { ObjectSchema } from './schema';
import type { FetchAnswer, Tool } from './tool';
import { resultWithout, schemaWithout, textWithout } from './tool-mentions';
import { validate, validateAnswers } from './validate';

export interface Call {
	tool: string;
	/** As they were sent, before defaults. */
	args: unknown;
	result: Result;
	startedAt: string;
	durationMs: number;
	/** Set when a person made the call, through a form or the console. */
	byHand?: true;
}

export interface CallOptions {
	signal?: AbortSignal;
	byHand?: true;
}

/** A tool with its ports in place. `call` never throws. */
export interface OfferedTool extends Pick<
	Tool,
	'name' | 'title' | 'description' | 'effect' | 'untrusted' | 'consequential' | 'output'
> {
	input: ObjectSchema;
	call: ( args: unknown, options?: CallOptions ) => Promise< Result >;
}

export interface Toolbox {
	tools: OfferedTool[];
	/** Adds those of the tools whose ports exist and whose names are free, and returns them. */
	offer: ( tools: readonly Tool[] ) => OfferedTool[];
	/** Calls a tool for a person, through the code that an agent's call takes. */
	callByHand: ( name: string, args?: unknown ) => Promise< Result >;
	onCall: ( listener: ( call: Call ) => void ) => void;
	/** Resolves when the calls now running have ended. */
	whenIdle: () => Promise< unknown >;
}

export interface ToolboxOptions {
	/** Every built-in tool. No text sends an agent to one that is not offered. */
	builtIn?: readonly Tool[];
	/** Ports whose code is loaded by the first call that needs one. */
	later?: { names: readonly ( keyof Ports )[]; load: () => Promise< Partial< Ports > > };
}

function resultOfError( error: unknown, { effect }: Tool ): Result {
	if ( error instanceof ToolFailure ) {
		return error.result;
	}
	const cause = `The tool failed: ${ error instanceof Error ? error.message : String( error ) }.`;
	return effect === 'read'
		? new ToolFailure( 'unavailable', 'tool_error', `${ cause } Try again.` ).result
		: new ToolFailure(
				'unknown_outcome',
				'tool_error',
				`${ cause } Check what changed before trying again.`
			).result;
}

/** The shopper stays where they are if the agent has already given up on the call. */
function cancellable( navigation: NavigationPort, signal?: AbortSignal ): NavigationPort {
	return {
		...navigation,
		go( url ) {
			if ( signal?.aborted ) {
				throw new ToolFailure(
					'unavailable',
					'cancelled',
					'The call was cancelled, and the page stays. Call again if it is still wanted.'
				);
			}
			navigation.go( url );
		},
	};
}

export function createToolbox(
	available: Partial< Ports >,
	{ builtIn = [], later }: ToolboxOptions = {}
): Toolbox {
	const ports = { ...available } as Ports;
	const calls = createEmitter< Call >();
	const tools: OfferedTool[] = [];
	const running = new Set< Promise< Result > >();
	const isLater = ( port: keyof Ports ): boolean => Boolean( later?.names.includes( port ) );
	const isAmong = ( list: readonly { name: string }[], name: string ): boolean =>
		list.some( ( tool ) => tool.name === name );

	function bind( tool: Tool, absent: string[] ): OfferedTool {
		const input = tool.inputFor?.( ports ) ?? tool.input;
		const check = tool.asksForMissing ? validateAnswers : validate;
		const fetchAnswer: FetchAnswer = ( args ) =>
			ports.ask( tool.name, tool.page as PageKind, args );

		async function run( args: unknown, signal?: AbortSignal ): Promise< Result > {
			const checked = check( input, args ) as never;
			if ( tool.needs.some( isLater ) ) {
				Object.assign( ports, await later?.load() );
			}
			const navigation = cancellable( ports.navigation, signal );
			return tool.run( checked, { ...ports, navigation, fetchAnswer }, signal );
		}
		return {
			...tool,
			description: textWithout( absent, tool.description ),
			input: schemaWithout( absent, input ),
			async call( args, { signal, ...origin } = {} ) {
				const started = Date.now();
				const outcome = run( args, signal ).catch( ( error ) =>
					resultOfError( error, tool )
				);
				running.add( outcome );
				const result = resultWithout( absent, await outcome );
				running.delete( outcome );
				calls.emit( {
					tool: tool.name,
					args: args ?? {},
					result,
					startedAt: new Date( started ).toISOString(),
					durationMs: Date.now() - started,
					...origin,
				} );
				return result;
			},
		};
	}

	return {
		tools,
		offer( candidates ) {
			const usable = candidates.filter(
				( { name, needs } ) =>
					needs.every( ( port ) => available[ port ] || isLater( port ) ) &&
					! isAmong( tools, name )
			);
			const absent = builtIn
				.map( ( { name } ) => name )
				.filter( ( name ) => ! isAmong( [ ...tools, ...usable ], name ) );
			// A site's own tool words its texts as its author likes.
			const offered = usable.map( ( tool ) =>
				bind( tool, builtIn.includes( tool ) ? absent : [] )
			);
			tools.push( ...offered );
			return offered;
		},
		callByHand: async ( name, args ) =>
			tools.find( ( tool ) => tool.name === name )?.call( args, { byHand: true } ) ??
			new ToolFailure( 'not_found', 'tool_not_found', `This page has no ${ name } tool.` )
				.result,
		onCall: calls.listen,
		whenIdle: () => Promise.all( running ),
	};
}
