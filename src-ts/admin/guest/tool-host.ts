import { ToolFailure } from '../../core/results';
import type { Registration } from '../../core/site';
import { messageOf } from '../shared/errors';
import type { FrameWindow } from './frame';

export type Transport = 'webmcp' | 'direct';

export interface FrameTool {
	name: string;
	description: string;
	inputSchema?: object;
	annotations: { readOnly: boolean };
}

export interface ToolHost {
	tools: () => FrameTool[];
	call: ( name: string, args: object ) => Promise< unknown >;
	/** `webmcp` if the browser's own WebMCP took every tool, so that calls go through it. */
	transport: () => Transport;
	/** `silent` until the page's script says that tools are coming, and `done` once it has no more. */
	progress: () => 'silent' | 'loading' | 'done';
	/** Why the browser's WebMCP did not take the tools. */
	browserProblem: () => Registration[ 'problem' ];
}

const BLOCKED_BY: Record< string, Registration[ 'problem' ] > = {
	NotAllowedError: 'permissions_policy',
	SecurityError: 'origin_agent_cluster',
};

function parseIfJson( text: string ): unknown {
	try {
		return JSON.parse( text );
	} catch {
		return text;
	}
}

/**
 * Takes the tools that a page registers, so that they can be called in any browser.
 * Where the browser has WebMCP, each is passed on to it, and called through it.
 */
export function installToolHost( view: FrameWindow ): ToolHost {
	const tools = new Map< string, WebMCP.ModelContextTool >();
	const inBrowser = new Set< string >();
	let problem: Registration[ 'problem' ];
	let registering = 0;
	// Looked up each time: the page's origin trial token can turn it on at any moment.
	const native = (): WebMCP.ModelContext | undefined =>
		Reflect.get( view.Document.prototype, 'modelContext', view.document );

	async function registerTool(
		tool: WebMCP.ModelContextTool,
		options?: { signal?: AbortSignal }
	): Promise< void > {
		registering++;
		try {
			const context = native();
			await context?.registerTool( tool, options );
			if ( typeof context?.executeTool === 'function' ) {
				inBrowser.add( tool.name );
			} else {
				problem = view.isSecureContext ? 'no_api' : 'insecure';
			}
		} catch ( error ) {
			problem = BLOCKED_BY[ Object( error ).name ];
			if ( ! problem ) {
				throw error;
			}
		} finally {
			registering--;
		}
		if ( ! tools.has( tool.name ) ) {
			tools.set( tool.name, tool );
			options?.signal?.addEventListener( 'abort', () => tools.delete( tool.name ) );
		}
	}

	let awaited: number | undefined;
	function waitForToolsUntil( work: unknown ): void {
		awaited = ( awaited ?? 0 ) + 1;
		void Promise.allSettled( [ work ] ).then( () => ( awaited = ( awaited ?? 1 ) - 1 ) );
	}
	Object.defineProperty( view.document, 'modelContext', {
		value: { registerTool, waitForToolsUntil },
	} );

	async function execute( tool: WebMCP.ModelContextTool, args: object ): Promise< string > {
		const context = native();
		if ( ! context || ! inBrowser.has( tool.name ) ) {
			const input = view.JSON.parse( JSON.stringify( args ) );
			const result = await tool.execute( input, {
				signal: new view.AbortController().signal,
			} );
			return typeof result === 'string' ? result : JSON.stringify( result ?? null );
		}
		// The list also has the tools of other guests' frames.
		const entry = ( await context.getTools() ).find(
			( listed ) =>
				listed.name === tool.name &&
				[ 'window', 'source' ].some( ( field ) => Reflect.get( listed, field ) === view )
		);
		return context.executeTool( entry as WebMCP.Tool, args );
	}

	return {
		tools: () =>
			[ ...tools.values() ].map( ( { name, description, inputSchema, annotations } ) => ( {
				name,
				description,
				inputSchema,
				annotations: { readOnly: !! annotations?.readOnlyHint },
			} ) ),
		async call( name, args ) {
			const tool = tools.get( name );
			if ( ! tool ) {
				return new ToolFailure(
					'not_found',
					'tool_not_found',
					`This page has no ${ name } tool.`
				).result;
			}
			return execute( tool, args ).then(
				parseIfJson,
				( error ) =>
					new ToolFailure( 'unavailable', 'tool_error', messageOf( error ) ).result
			);
		},
		transport: () => ( tools.size && ! problem ? 'webmcp' : 'direct' ),
		progress() {
			if ( awaited || registering ) {
				return 'loading';
			}
			return awaited === undefined ? 'silent' : 'done';
		},
		browserProblem: () => problem,
	};
}
