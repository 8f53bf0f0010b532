import type { PageTool } from '../evals/agents/agent';
import type { Tab } from '../evals/rounds/driver';
import type { FrameWindow } from './frame';

export interface ToolHost {
	tools: () => PageTool[];
	call: Tab[ 'execute' ];
	/** `webmcp` if the browser's own WebMCP took every tool, so that calls go through it. */
	transport: Tab[ 'via' ];
	/** `silent` until the page's script says that tools are coming, and `done` once it has no more. */
	progress: () => 'silent' | 'loading' | 'done';
}

/** What a permissions policy and an Origin-Agent-Cluster header make the browser throw. */
const BLOCKS = [ 'NotAllowedError', 'SecurityError' ];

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
			}
		} catch ( error ) {
			if ( ! BLOCKS.includes( Object( error ).name ) ) {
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
		call: ( name, args ) =>
			execute( tools.get( name ) as WebMCP.ModelContextTool, args ).then( parseIfJson ),
		transport: () =>
			[ ...tools.keys() ].every( ( name ) => inBrowser.has( name ) ) ? 'webmcp' : 'direct',
		progress() {
			if ( awaited || registering ) {
				return 'loading';
			}
			return awaited === undefined ? 'silent' : 'done';
		},
	};
}
