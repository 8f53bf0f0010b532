import { __, sprintf } from '@wordpress/i18n';
import { toCart, type StoreCart } from '../../adapters/cart/store-cart';
import { createRest } from '../../adapters/rest';
import type { Cart } from '../../core/cart';
import { DRAFT_FIELDS } from '../../core/contact';
import type { Result } from '../../core/results';
import type { Agent } from '../../evals/agents/agent';
import { converse, newRun } from '../../evals/agents/conversation';
import { hasFailed, leavesPage } from '../../evals/grader/effects';
import type { Language } from '../../evals/language';
import type { PageState, Run, RunCall } from '../../evals/runs/run';
import { sealRun } from '../../evals/runs/seal';
import { missingTools } from '../../evals/tasks/routes';
import { startAddress } from '../../evals/tasks/start-address';
import type { Task } from '../../evals/tasks/task';
import { adminSite } from '../config';
import { createGuest, type Guest } from '../guest/guest';
import { openPage, waitUntil, type GuestPage } from '../guest/page';
import { messageOf } from '../shared/errors';

/** The site cannot run this task at all, which is nobody's failure. */
export class Unsuited extends Error {}

const FIELD = 'data-webmcp-lab-field';
const NAVIGATION_WAIT_MS = 20_000;
const DRAFT_WAIT_MS = 6000;

async function callTool( page: GuestPage, tool: string, args: unknown ): Promise< RunCall > {
	const [ started, navigations ] = [ Date.now(), page.navigations ];
	const result = ( await page.call( tool, Object( args ) ) ) as Result;
	const call = {
		tool,
		args,
		result,
		startedAt: new Date( started ).toISOString(),
		durationMs: Date.now() - started,
	};
	if (
		leavesPage( result ) &&
		( await waitUntil( () => page.navigations > navigations, NAVIGATION_WAIT_MS ) )
	) {
		await page.waitForTools();
	}
	return call;
}

/** Looks at the page itself, and takes no tool's word for what is on it. */
async function readPageState( page: GuestPage, { calls }: Run ): Promise< PageState > {
	const find = ( selector: string ): HTMLInputElement[] => [
		...page.window.document.querySelectorAll< HTMLInputElement >( selector ),
	];
	if ( calls.at( -1 )?.result?.status === 'prepared' ) {
		await waitUntil( () => find( `[${ FIELD }]` ).length, DRAFT_WAIT_MS );
	}
	const valueOf = ( name: string ): string =>
		find( `[${ FIELD }="${ name }"]` )
			.map( ( { value } ) => value )
			.join( ' ' );
	return {
		draft: Object.fromEntries( DRAFT_FIELDS.map( ( name ) => [ name, valueOf( name ) ] ) ),
		preview: find( '[data-webmcp-lab="preview"]' ).some( ( element ) =>
			element.checkVisibility()
		),
		address: page.leftFor ?? page.window.location.href,
	};
}

async function readCart( guest: Guest ): Promise< Cart | null > {
	const site = adminSite();
	const rest = createRest( site, guest.fetch );
	return site.shop === 'missing'
		? null
		: toCart(
				await rest< StoreCart >( 'wc/store/v1/cart', 'webmcp', {
					query: { webmcp: 'read' },
				} )
			);
}

async function openForTask( guest: Guest, task: Task, signal: AbortSignal ): Promise< GuestPage > {
	const site = adminSite();
	// A trial guest finds the shop live, whatever its settings say.
	const config = { ...site, shop: site.shop === 'missing' ? site.shop : ( 'open' as const ) };
	const page = await openPage(
		guest,
		startAddress( { url: site.homeUrl, mode: 'lab', config }, task ),
		{ signal }
	);
	if ( ! ( await page.waitForTools() ) ) {
		throw new Error(
			__(
				'The page offers a guest no tools. “Can agents see my tools?” on the first tab says why.',
				'webmcp-lab'
			)
		);
	}
	return page;
}

async function setUpCart( guest: Guest, task: Task, signal: AbortSignal ): Promise< void > {
	const lines = task.startState?.cart ?? [];
	const page = lines.length ? await openForTask( guest, { id: task.id }, signal ) : undefined;
	for ( const line of lines ) {
		const call = page && ( await callTool( page, 'add_to_cart', line ) );
		if ( call && hasFailed( call ) ) {
			throw new Error( String( call.result.error ) );
		}
	}
	page?.close();
}

/** One attempt at one task by a new guest. What goes wrong outside the agent becomes the run's `error`. */
export async function playRound(
	task: Task,
	agent: Agent,
	{
		language,
		seconds,
		signal: stop,
		onChange,
	}: { language: Language; seconds: number; signal: AbortSignal; onChange: ( run: Run ) => void }
): Promise< Run > {
	if ( task.startState?.loggedIn ) {
		throw new Unsuited(
			__( 'It needs a customer’s login, and this screen has only guests.', 'webmcp-lab' )
		);
	}
	const run = newRun( task, agent, {
		language,
		pluginVersion: adminSite().version,
		browser: navigator.userAgent,
	} );
	const guest = createGuest( { preview: true } );
	const ended = new AbortController();
	const signal = AbortSignal.any( [ stop, ended.signal, AbortSignal.timeout( seconds * 1000 ) ] );

	async function play(): Promise< void > {
		await setUpCart( guest, task, signal );
		const page = await openForTask( guest, task, signal );
		const lacking = missingTools(
			task,
			page.tools().map( ( { name } ) => name )
		);
		if ( lacking.length ) {
			throw new Unsuited(
				/* translators: %s: the names of tools. */
				sprintf( __( 'The site does not offer %s.', 'webmcp-lab' ), lacking.join( ', ' ) )
			);
		}
		run.via = page.transport();
		run.initialCart = await readCart( guest );
		const call = async ( tool: string, args: unknown ): Promise< RunCall > => {
			const made = await callTool( page, tool, args );
			onChange( { ...run, calls: [ ...run.calls, made ] } );
			return made;
		};
		await converse( run, task, agent, { tools: async () => page.tools(), call }, signal );
		run.finalPage = await readPageState( page, run );
		run.finalCart = await readCart( guest );
	}

	onChange( run );
	try {
		await Promise.race( [
			play(),
			new Promise( ( _, reject ) =>
				signal.addEventListener( 'abort', () => reject( signal.reason ) )
			),
		] );
	} catch ( thrown ) {
		if ( thrown instanceof Unsuited || stop.aborted ) {
			throw thrown;
		}
		run.error = signal.aborted
			? __( 'The round has used all its time.', 'webmcp-lab' )
			: messageOf( thrown );
	} finally {
		// This closes the guest's pages.
		ended.abort();
	}
	return sealRun( run, task );
}
