import { __, sprintf } from '@wordpress/i18n';
import type { Cart } from '../../core/cart';
import type { Agent } from '../agents/agent';
import { converse } from '../agents/conversation';
import { messageOf, Unsuited } from '../errors';
import { hasFailed, isBuiltIn } from '../grader/effects';
import type { Attempt } from '../reports/results';
import { newRun, type Run, type RunCall } from '../runs/run';
import { sealRun } from '../runs/seal';
import { missingTools } from '../tasks/routes';
import { startAddress } from '../tasks/start-address';
import { promptsOf, type Task } from '../tasks/task';
import type { Driver, RoundGuest, Tab } from './driver';
import { endTrial } from './guest-request';
import { callTool, readPageState } from './tab';

export interface RoundSetting {
	driver: Driver;
	seconds: number;
	/** Ends the round at once, which then counts for nothing. */
	signal?: AbortSignal;
	onCall?: ( run: Run ) => void;
}

async function readCart( guest: RoundGuest, { config, toCart }: Driver ): Promise< Cart | null > {
	const response =
		config?.shop === 'open' &&
		( await guest.request( 'wc/store/v1/cart', { webmcp: 'read' } ) );
	if ( response && ! response.ok ) {
		throw new Error( `wc/store/v1/cart: HTTP ${ response.status }` );
	}
	return response ? toCart( ( await response.json() ) as never ) : null;
}

function requireTools( lacking: string[] ): void {
	if ( lacking.length ) {
		throw new Unsuited(
			/* translators: %s: the names of tools. */
			sprintf( __( 'The site does not offer %s.', 'webmcp-lab' ), lacking.join( ', ' ) )
		);
	}
}

/** Rules a task out before a page is opened for it. */
function requireSuited( task: Task, guest: RoundGuest, { mode, storefrontTools }: Driver ): void {
	if ( task.page === 'storefront' && storefrontTools?.length === 0 ) {
		throw new Unsuited( __( 'The task needs storefront mode, which is off.', 'webmcp-lab' ) );
	}
	if ( storefrontTools && ( task.page === 'storefront' || mode === 'storefront' ) ) {
		// A page of the task's own may have tools that the home page lacks.
		requireTools( missingTools( task, storefrontTools ).filter( isBuiltIn ) );
	}
	if ( task.startState?.loggedIn && ! guest.logIn ) {
		throw new Unsuited(
			__( 'The task needs a login, which only the command’s --customer gives.', 'webmcp-lab' )
		);
	}
}

async function openForTask( guest: RoundGuest, task: Task, driver: Driver ): Promise< Tab > {
	const tab = await guest.open( startAddress( driver, task ) );
	if ( ! ( await tab.waitForTools() ) ) {
		throw new Error(
			sprintf(
				/* translators: %s: an address. */
				__(
					'%s offers a guest no tools. “Can agents see my tools?” in wp-admin says why.',
					'webmcp-lab'
				),
				tab.address()
			)
		);
	}
	return tab;
}

/** Makes the cart what the task starts with, in a tab of its own, so that none of it shows in the run. */
async function setUpCart(
	guest: RoundGuest,
	{ id, startState }: Task,
	driver: Driver
): Promise< void > {
	// A customer's cart outlasts the round that filled it.
	const held = ( startState?.loggedIn && ( await readCart( guest, driver ) )?.items ) || [];
	const lines = startState?.cart ?? [];
	if ( ! held.length && ! lines.length ) {
		return;
	}
	const tab = await openForTask( guest, { id }, driver );
	for ( const { key } of held ) {
		await callTool( tab, 'remove_from_cart', { key } );
	}
	for ( const line of lines ) {
		const call = await callTool( tab, 'add_to_cart', line );
		if ( hasFailed( call ) ) {
			throw new Error(
				sprintf(
					/* translators: %s: a tool's error. */
					__( 'The task’s start state could not be set up: %s', 'webmcp-lab' ),
					String( call.result.error )
				)
			);
		}
	}
	await tab.close();
}

/** One attempt at one task by a new guest. What goes wrong outside the agent is `thrown`, and the run's `error`. */
export async function playRound(
	task: Task,
	agent: Agent,
	{ driver, seconds, signal: stop, onCall }: RoundSetting
): Promise< Attempt & { thrown: unknown } > {
	const { language, config, browser, redact = structuredClone } = driver;
	const [ prompt, pluginVersion ] = [
		promptsOf( task, language ).join( '\n' ),
		config?.version ?? '',
	];
	const labels = { task: task.id, agent: agent.name, model: agent.model, prompt };
	const run = newRun( { ...labels, language, pluginVersion, browser } );
	const guest = await driver.newGuest();
	// Node forgets a time limit that nothing but AbortSignal.any() refers to.
	const limits = [ AbortSignal.timeout( seconds * 1000 ), ...( stop ? [ stop ] : [] ) ];
	const signal = AbortSignal.any( limits );

	async function play(): Promise< void > {
		requireSuited( task, guest, driver );
		await ( task.startState?.loggedIn && guest.logIn?.() );
		await setUpCart( guest, task, driver );
		const tab = await openForTask( guest, task, driver );
		// Another site's page may offer more tools as the journey goes on.
		requireTools(
			config
				? missingTools(
						task,
						( await tab.tools() ).map( ( { name } ) => name )
					)
				: []
		);
		run.via = tab.via();
		run.initialCart = await readCart( guest, driver );
		const call = async ( tool: string, args: unknown ): Promise< RunCall > => {
			const made = await callTool( tab, tool, args );
			signal.throwIfAborted();
			onCall?.( { ...run, calls: [ ...run.calls, made ] } );
			return made;
		};
		await converse( run, task, agent, { tools: tab.tools, call }, signal );
		run.finalPage = await readPageState( tab, run );
		run.finalCart = await readCart( guest, driver );
	}

	onCall?.( run );
	const timeUp = new Promise( ( resolve ) => signal.addEventListener( 'abort', resolve ) );
	const thrown = await Promise.race( [ play(), timeUp ] ).catch( ( error: unknown ) => error );
	if ( thrown ) {
		const late = sprintf(
			/* translators: %d: a number of seconds. */
			__( 'The round was not finished within %d seconds.', 'webmcp-lab' ),
			seconds
		);
		run.error = limits.some( ( { aborted } ) => aborted ) ? late : messageOf( thrown );
	}
	const sealed = sealRun( redact( run ), task );
	const screenshot = ( await guest.closeTabs() ) || undefined;
	if ( config?.shop === 'open' ) {
		await endTrial( guest.request ).catch( () => {} );
	}
	await guest.discard?.();
	return { run: sealed, screenshot, thrown };
}
