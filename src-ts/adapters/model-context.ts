import { RESULT_SCHEMA } from '../core/results';
import { publish } from '../core/schema';
import type { Registration } from '../core/site';
import type { OfferedTool } from '../core/toolbox';

/** Every host has `registerTool`, and some have nothing else. */
interface Host extends Partial< Pick< WebMCP.ModelContext, 'waitForToolsUntil' > > {
	registerTool: ( tool: WebMCP.ModelContextTool ) => unknown;
	addEventListener?: ( type: string, listener: ( event: ToolCancelEvent ) => void ) => void;
}

const BLOCKED_BY: Record< string, Registration[ 'problem' ] > = {
	NotAllowedError: 'permissions_policy',
	SecurityError: 'origin_agent_cluster',
};

/** A test small enough for every page to carry. */
export const mayHaveHost = (): boolean => 'modelContext' in document || 'modelContext' in navigator;

const findHost = (): Host | undefined =>
	[
		Reflect.get( document, 'modelContext' ),
		// An element named modelContext hides the property, but not its getter.
		Reflect.get( Document.prototype, 'modelContext', document ),
		// Older builds, and extensions.
		Reflect.get( navigator, 'modelContext' ),
	].find( ( host ) => typeof host?.registerTool === 'function' );

/** Asks the browser not to show agents the page's tools before `ready` has settled. */
export function waitForToolsUntil( ready: Promise< unknown > ): void {
	try {
		findHost()?.waitForToolsUntil?.( ready );
	} catch {
		// A permissions policy forbids tools, which registering reports.
	}
}

/** Tells of each call of any of the page's tools, another script's too. */
export const onToolActivated = ( listener: () => void ): void =>
	findHost()?.addEventListener?.( 'toolactivated', listener );

function describe( tool: OfferedTool, host: Host ): WebMCP.ModelContextTool {
	// For a host that hands `execute` no signal. The event names only the tool, so it stops each of its calls.
	let cancellation = new AbortController();
	host.addEventListener?.( 'toolcancel', ( { toolName } ) => {
		if ( toolName === tool.name ) {
			cancellation.abort();
			cancellation = new AbortController();
		}
	} );
	return {
		name: tool.name,
		title: tool.title,
		description: tool.description,
		inputSchema: publish( tool.input ),
		outputSchema: tool.output ?? RESULT_SCHEMA,
		annotations: {
			...( tool.effect === 'read' && { readOnlyHint: true } ),
			...( tool.untrusted && { untrustedContentHint: true } ),
			...( tool.consequential && { consequentialHint: true } ),
		},
		execute: ( input, options?: WebMCP.ToolExecuteCallbackOptions ) =>
			tool.call( input, { signal: options?.signal ?? cancellation.signal } ),
	};
}

/** Registers each tool by itself, so that one refusal does not cost the others. Never rejects. */
export async function registerTools( tools: OfferedTool[] ): Promise< Registration > {
	const host = findHost();
	const registration: Registration = { registered: [], rejected: [] };
	if ( ! host ) {
		return {
			...registration,
			problem: window.isSecureContext ? 'no_api' : 'insecure',
		};
	}
	await Promise.all(
		tools.map( async ( tool ) => {
			try {
				await host.registerTool( describe( tool, host ) );
				registration.registered.push( tool.name );
			} catch ( error ) {
				registration.rejected.push( tool.name );
				registration.problem ??= BLOCKED_BY[ Object( error ).name ];
			}
		} )
	);
	return registration;
}
