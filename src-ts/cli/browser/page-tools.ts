import type { Page } from 'playwright';
import { ToolFailure, type Result } from '../../core/results';
import { leavesPage } from '../../evals/grader/effects';
import { isRecord } from '../../evals/json-file';
import type { RunCall } from '../../evals/runs/run';
import type { PageTool } from '../../evals/agents/agent';
import { readConfig, waitForTools } from './site';

/** Longer than a tool waits for other calls before it leaves the page. */
const NAVIGATION_WAIT_MS = 20_000;

/** Longer than a cart call may wait for its turn (45 s) and then for the shop. */
const CALL_WAIT_MS = 120_000;

export const listTools = async ( page: Page ): Promise< PageTool[] > =>
	( await page.webmcp.tools() ) as PageTool[];

async function execute( page: Page, tool: string, args: unknown ): Promise< unknown > {
	if ( ! ( await listTools( page ) ).some( ( { name } ) => name === tool ) ) {
		return new ToolFailure( 'not_found', 'tool_not_found', `This page has no ${ tool } tool.` )
			.result;
	}
	if ( ! isRecord( args ) ) {
		return new ToolFailure(
			'invalid_input',
			'invalid_argument',
			'The arguments must be a JSON object.'
		).result;
	}
	return page.webmcp
		.callTool( tool, args, { timeout: CALL_WAIT_MS } )
		.catch( ( error: Error ) => {
			if ( page.isClosed() ) {
				throw error;
			}
			return new ToolFailure(
				'unavailable',
				'tool_error',
				error.message.split( '\n' )[ 0 ] ?? ''
			).result;
		} );
}

/**
 * Calls a tool through the browser's WebMCP. If the page then changes, waits for the new one, as the next call would
 * run on the old.
 */
export async function callTool( page: Page, tool: string, args: unknown ): Promise< RunCall > {
	const navigated = page
		.waitForEvent( 'framenavigated', {
			predicate: ( frame ) => frame === page.mainFrame(),
			timeout: 0,
		} )
		.catch( () => undefined );
	const started = Date.now();
	const result = ( ( await execute( page, tool, args ) ) ?? null ) as Result;
	const call = {
		tool,
		args,
		result,
		startedAt: new Date( started ).toISOString(),
		durationMs: Date.now() - started,
	};
	if ( leavesPage( result ) ) {
		await Promise.race( [
			navigated,
			page.waitForTimeout( NAVIGATION_WAIT_MS ).catch( () => undefined ),
		] );
		await page.waitForLoadState();
		if ( await readConfig( page ) ) {
			await waitForTools( page );
		}
	}
	return call;
}
