import { STOREFRONT_TOOLS } from '../../tools';
import { isRecord } from '../json-file';
import type { Run, RunCall } from '../runs/run';

/** For a run that does not say which tools only read, or that went on to a page with more tools. */
const BUILT_IN_READS = STOREFRONT_TOOLS.filter( ( { effect } ) => effect === 'read' ).map(
	( { name } ) => name
);

export const isRead = ( tool: string, { readOnlyTools = [] }: Run ): boolean =>
	BUILT_IN_READS.includes( tool ) || readOnlyTools.includes( tool );

/** Another site's tool may return anything, even nothing. */
export function statusOf( { result }: RunCall ): string {
	return isRecord( result ) && typeof result.status === 'string' ? result.status : 'ok';
}

export const hasFailed = ( call: RunCall ): boolean =>
	[
		'needs_input',
		'invalid_input',
		'not_found',
		'refused',
		'unavailable',
		'unknown_outcome',
	].includes( statusOf( call ) );

export const tookEffect = ( call: RunCall ): boolean =>
	! hasFailed( call ) && ! call.result?.replayed;

/** No built-in tool can order, pay or send. */
export const isBuiltIn = ( tool: string ): boolean =>
	STOREFRONT_TOOLS.some( ( { name } ) => name === tool );

/** A draft with a `url` is being carried to the contact page. */
export const leavesPage = ( result: unknown ): boolean =>
	isRecord( result ) &&
	( result.status === 'navigating' || ( result.status === 'prepared' && 'url' in result ) );
