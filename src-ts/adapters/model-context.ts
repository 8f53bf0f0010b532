import { publish } from '../core/schema';
import type { Registration } from '../core/site';
import type { OfferedTool } from '../core/toolbox';

/** The only method that every host has. */
interface Host {
	registerTool: ( tool: WebMCP.ModelContextTool ) => unknown;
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

const describe = ( tool: OfferedTool ): WebMCP.ModelContextTool => ( {
	name: tool.name,
	title: tool.title,
	description: tool.description,
	inputSchema: publish( tool.input ),
	annotations: {
		...( tool.effect === 'read' && { readOnlyHint: true } ),
		...( tool.untrusted && { untrustedContentHint: true } ),
		...( tool.consequential && { consequentialHint: true } ),
	},
	execute: ( input, options?: WebMCP.ToolExecuteCallbackOptions ) =>
		tool.call( input, { signal: options?.signal } ),
} );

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
				await host.registerTool( describe( tool ) );
				registration.registered.push( tool.name );
			} catch ( error ) {
				registration.rejected.push( tool.name );
				registration.problem ??= BLOCKED_BY[ Object( error ).name ];
			}
		} )
	);
	return registration;
}
