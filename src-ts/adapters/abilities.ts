import type { CustomTool } from '../core/extension';
import { ToolFailure } from '../core/results';
import type { ObjectSchema } from '../core/schema';
import type { Ability, AskConsent } from '../core/storefront';
import { NoReply, TIMEOUT_MS, type Rest } from './rest';

/** Asked for at each call, as the page may be older than any nonce. Without one, the visitor is a guest. */
async function memberHeaders( nonceUrl: string ): Promise< Record< string, string > > {
	const response =
		nonceUrl &&
		( await fetch( nonceUrl, {
			cache: 'no-store',
			signal: AbortSignal.timeout( TIMEOUT_MS ),
		} ).catch( () => null ) );
	return response && response.ok ? { 'X-WP-Nonce': await response.text() } : {};
}

/** A WordPress Ability as a tool. The server decides on each call whether this visitor may run it. */
export const abilityTool = (
	{ name, toolName, title, description, readOnly, input }: Ability,
	rest: Rest,
	nonceUrl: string,
	askConsent: AskConsent
): CustomTool< ObjectSchema > => ( {
	name: toolName,
	title,
	description,
	effect: readOnly ? 'read' : 'write',
	untrusted: true,
	consequential: ! readOnly,
	input,
	async run( args, { signal } ) {
		const send = async ( dryRun: boolean ): Promise< object > =>
			rest( 'webmcp-lab/v1/abilities', 'result', {
				body: { name, arguments: args, dryRun },
				headers: await memberHeaders( nonceUrl ),
			} );
		// The server's refusal is thrown here, before the shopper is asked.
		if (
			! readOnly &&
			( await send( true ) ) &&
			! ( await askConsent( title, args, signal ) )
		) {
			return new ToolFailure(
				'refused',
				'not_allowed',
				'The user did not allow this, and nothing was done. Ask them before trying again.'
			).result;
		}
		try {
			return await send( false );
		} catch ( error ) {
			if ( ! ( error instanceof ToolFailure ) ) {
				throw error;
			}
			return error instanceof NoReply && ! readOnly
				? new ToolFailure(
						'unknown_outcome',
						'unconfirmed_write',
						'The site did not confirm this, and it may have been done. Check before trying again.'
					).result
				: error.result;
		}
	},
} );
