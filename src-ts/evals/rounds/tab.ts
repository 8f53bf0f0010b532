import { DRAFT_FIELDS } from '../../core/contact';
import { waitUntil } from '../../core/pause';
import { ToolFailure, type Result } from '../../core/results';
import { messageOf } from '../errors';
import { leavesPage } from '../grader/effects';
import { isRecord } from '../json-file';
import type { PageState, Run, RunCall } from '../runs/run';
import type { Tab } from './driver';

/** Longer than a tool waits for other calls before it leaves the page. */
const NAVIGATION_WAIT_MS = 20_000;
/** The contact page waits this long for a script to draw its form. */
const DRAFT_WAIT_MS = 6000;

async function execute( tab: Tab, tool: string, args: unknown ): Promise< unknown > {
	if ( ! ( await tab.tools() ).some( ( { name } ) => name === tool ) ) {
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
	return tab
		.execute( tool, args )
		.catch(
			( error ) => new ToolFailure( 'unavailable', 'tool_error', messageOf( error ) ).result
		);
}

/** If the page then changes, waits for the new one, as the next call would run on the old. */
export async function callTool( tab: Tab, tool: string, args: unknown ): Promise< RunCall > {
	const [ started, navigations ] = [ Date.now(), tab.navigations() ];
	const result = ( ( await execute( tab, tool, args ) ) ?? null ) as Result;
	const call = {
		tool,
		args,
		result,
		startedAt: new Date( started ).toISOString(),
		durationMs: Date.now() - started,
	};
	if (
		leavesPage( result ) &&
		( await waitUntil( () => tab.navigations() > navigations, NAVIGATION_WAIT_MS ) )
	) {
		await tab.waitForTools();
	}
	return call;
}

/** Looks at the page itself, and takes no tool's word for what is on it. */
export async function readPageState( tab: Tab, { calls }: Run ): Promise< PageState > {
	const readFields = (): Promise< ( string | undefined )[][] > =>
		tab.look( ( page ) =>
			[ ...page.querySelectorAll< HTMLInputElement >( '[data-webmcp-lab-field]' ) ].map(
				( { dataset, value } ) => [ dataset.webmcpLabField, value ]
			)
		);
	await waitUntil(
		async () => ( await readFields() ).length,
		calls.at( -1 )?.result?.status === 'prepared' ? DRAFT_WAIT_MS : 0
	);
	const fields = await readFields();
	// A form may split a name in two.
	const valueOf = ( name: string ): string =>
		fields.flatMap( ( [ role, value ] ) => ( role === name ? value : [] ) ).join( ' ' );
	return {
		draft: Object.fromEntries( DRAFT_FIELDS.map( ( name ) => [ name, valueOf( name ) ] ) ),
		preview: await tab.look( ( page ) =>
			[ ...page.querySelectorAll( '[data-webmcp-lab="preview"]' ) ].some( ( one ) =>
				one.checkVisibility()
			)
		),
		address: tab.address(),
	};
}
