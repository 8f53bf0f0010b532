import type { BrowserContext, Page } from 'playwright';
import type { Cart } from '../core/cart';
import { hasFailed } from '../evals/grader/effects';
import type { Language } from '../evals/language';
import { withGrade } from '../evals/runs/regrade';
import { addUsage, newRunId, RUN_FORMAT, type Run } from '../evals/runs/run';
import { missingTools } from '../evals/tasks/routes';
import { promptsOf, turnsOf, type Task } from '../evals/tasks/task';
import type { Agent, PageTool } from './agents/agent';
import { withoutKeys } from './agents/providers';
import { readPageState } from './browser/page-state';
import { callTool, listTools } from './browser/page-tools';
import { restGet, startAddress, waitForTools, type Site } from './browser/site';
import type { Attempt } from './files';

export interface Setting {
	site: Site;
	language: Language;
	timeoutSeconds: number;
	/** Turns the Store API's cart into the tools' one. */
	toCart: ( store: never ) => Cart;
}

/** An attempt, and the tools that it needed and the site does not offer. */
export type Round = Attempt & { lacking: string[] };

async function open( guest: BrowserContext, address: string ): Promise< Page > {
	const page = await guest.newPage();
	const response = await page.goto( address );
	if ( ! ( await waitForTools( page ) ) ) {
		throw new Error( `${ address } (HTTP ${ response?.status() }) offers no WebMCP tools.` );
	}
	return page;
}

/** In a tab of its own, so that none of it shows in the run. */
async function fillCart( guest: BrowserContext, site: Site, task: Task ): Promise< void > {
	const lines = task.startState?.cart ?? [];
	if ( ! lines.length ) {
		return;
	}
	const page = await open( guest, startAddress( site, { ...task, page: undefined } ) );
	for ( const line of lines ) {
		const call = await callTool( page, 'add_to_cart', line );
		if ( hasFailed( call ) ) {
			throw new Error( `The task's start state could not be set up: ${ call.result.error }` );
		}
	}
	await page.close();
}

async function readCart(
	guest: BrowserContext,
	{ site, toCart }: Setting
): Promise< Cart | null > {
	return site.config?.shop === 'open'
		? toCart(
				( await restGet( guest, site, 'wc/store/v1/cart', {
					webmcp: 'read',
				} ) ) as never
			)
		: null;
}

/** Writes into the run as it goes, so that an error leaves what happened before it. */
async function converse(
	run: Run,
	page: Page,
	task: Task,
	agent: Agent,
	signal: AbortSignal
): Promise< void > {
	const turnCount = turnsOf( task ).length;
	let turn = 0;
	async function tools(): Promise< PageTool[] > {
		const offered = await listTools( page );
		const reads = offered
			.filter( ( { annotations } ) => annotations?.readOnly )
			.map( ( { name } ) => name );
		run.readOnlyTools = [ ...new Set( [ ...( run.readOnlyTools ?? [] ), ...reads ] ) ];
		return offered;
	}
	const play = agent.begin( {
		task,
		language: run.language ?? 'en',
		signal,
		tools,
		async call( tool, args ) {
			signal.throwIfAborted();
			await tools();
			const call = await callTool( page, tool, args );
			run.calls.push( turnCount > 1 ? { ...call, turn } : call );
			return call.result;
		},
		onUsage( usage ) {
			run.usage = addUsage( run.usage, usage );
		},
	} );
	for ( ; turn < turnCount && ! run.stoppedAfterSteps; turn++ ) {
		if ( run.answer !== undefined ) {
			run.earlierAnswers = [ ...( run.earlierAnswers ?? [] ), run.answer ];
			run.answer = undefined;
		}
		Object.assign( run, await play( turn ) );
	}
}

const newRun = ( task: Task, agent: Agent, { site, language }: Setting ): Run => ( {
	format: RUN_FORMAT,
	version: 1,
	id: newRunId(),
	task: task.id,
	language,
	agent: agent.name,
	model: agent.model,
	prompt: promptsOf( task, language ).join( '\n' ),
	startedAt: new Date().toISOString(),
	pluginVersion: site.config?.version ?? '',
	browser: site.browser,
	initialCart: null,
	finalCart: null,
	calls: [],
} );

/** One attempt at one task by a new guest. What goes wrong outside the agent becomes the run's `error`. */
export async function playRound( task: Task, agent: Agent, setting: Setting ): Promise< Round > {
	const { site, timeoutSeconds } = setting;
	const run = newRun( task, agent, setting );
	const guest = await site.newGuest();
	const signal = AbortSignal.timeout( timeoutSeconds * 1000 );
	let lacking: string[] = [];

	async function play(): Promise< void > {
		await fillCart( guest, site, task );
		const page = await open( guest, startAddress( site, task ) );
		// Another site's page may offer more tools as the journey goes on.
		if ( site.config ) {
			lacking = missingTools(
				task,
				( await listTools( page ) ).map( ( { name } ) => name )
			);
		}
		if ( lacking.length ) {
			throw new Error( `The site does not offer ${ lacking.join( ', ' ) }.` );
		}
		run.initialCart = await readCart( guest, setting );
		await converse( run, page, task, agent, signal );
		run.finalPage = await readPageState( page, run );
		run.finalCart = await readCart( guest, setting );
	}

	const timeUp = new Promise( ( resolve ) => signal.addEventListener( 'abort', resolve ) );
	const thrown = await Promise.race( [ play(), timeUp ] ).catch( ( error: unknown ) => error );
	if ( thrown ) {
		run.error = signal.aborted
			? `The round was not finished within ${ timeoutSeconds } seconds. Allow more with --timeout.`
			: String( Object( thrown ).message ).split( '\nCall log' )[ 0 ];
	}
	const graded = withGrade( withoutKeys( run ), task );
	const screenshot = await guest
		.pages()
		.at( -1 )
		?.screenshot( { type: 'jpeg', quality: 60, timeout: 10_000 } )
		.catch( () => undefined );
	await guest.close();
	return { run: graded, screenshot, lacking };
}
