import type { BrowserContext } from 'playwright';
import type { Cart } from '../core/cart';
import type { Agent } from '../evals/agents/agent';
import { converse, newRun } from '../evals/agents/conversation';
import type { Language } from '../evals/language';
import type { Attempt } from '../evals/reports/results';
import { sealRun } from '../evals/runs/seal';
import { missingTools } from '../evals/tasks/routes';
import { startAddress } from '../evals/tasks/start-address';
import type { Task } from '../evals/tasks/task';
import { isBuiltIn } from '../evals/grader/effects';
import { KeyRefused } from './agents/provider-errors';
import { withoutKeys } from './agents/providers';
import { logIn, openPage, setUpCart } from './browser/guest';
import { readPageState } from './browser/page-state';
import { callTool, listTools } from './browser/page-tools';
import { restGet, type Site } from './browser/site';
import type { Options } from './options';

export interface Setting extends Pick< Options, 'timeoutSeconds' | 'customer' > {
	site: Site;
	language: Language;
	/** Turns the Store API's cart into the tools' one. */
	toCart: ( store: never ) => Cart;
}

export interface Round extends Attempt {
	/** Set if the site lacks a tool that the task needs. */
	isUnsuited: boolean;
	/** Set if the model's provider refused the key. */
	isKeyRefused: boolean;
}

class Unsuited extends Error {}

async function readCart(
	guest: BrowserContext,
	{ site, toCart }: Setting
): Promise< Cart | null > {
	return site.config?.shop === 'open'
		? toCart(
				( await restGet( guest, site, 'wc/store/v1/cart', { webmcp: 'read' } ) ) as never
			)
		: null;
}

/** What rules a task out before a page is opened for it. */
function obstacleTo( task: Task, { site, customer }: Setting ): string | undefined {
	if ( task.page === 'storefront' && ! site.storefrontTools ) {
		return 'The task needs storefront mode, which is off.';
	}
	const isPublic = task.page === 'storefront' || site.mode === 'storefront';
	// A page of the task's own may have tools that the home page lacks.
	const lacking = isPublic
		? missingTools( task, site.storefrontTools ?? [] ).filter( isBuiltIn )
		: [];
	if ( lacking.length ) {
		return `The site does not offer ${ lacking.join( ', ' ) }.`;
	}
	return task.startState?.loggedIn && ! customer
		? 'The task needs a login. Name a test customer with --customer.'
		: undefined;
}

/** One attempt at one task by a new guest. What goes wrong outside the agent becomes the run's `error`. */
export async function playRound( task: Task, agent: Agent, setting: Setting ): Promise< Round > {
	const { site, language, timeoutSeconds } = setting;
	const run = newRun( task, agent, {
		language,
		pluginVersion: site.config?.version ?? '',
		browser: site.browser,
		via: 'webmcp',
	} );
	const guest = await site.newGuest();
	const signal = AbortSignal.timeout( timeoutSeconds * 1000 );

	async function play(): Promise< void > {
		const obstacle = obstacleTo( task, setting );
		if ( obstacle ) {
			throw new Unsuited( obstacle );
		}
		// A customer's cart outlasts the round that filled it.
		const customer = task.startState?.loggedIn ? setting.customer : undefined;
		if ( customer ) {
			await logIn( guest, site, customer );
		}
		await setUpCart( guest, site, task, customer ? await readCart( guest, setting ) : null );
		const page = await openPage( guest, startAddress( site, task ) );
		const offered = ( await listTools( page ) ).map( ( { name } ) => name );
		// Another site's page may offer more tools as the journey goes on.
		const lacking = site.config ? missingTools( task, offered ) : [];
		if ( lacking.length ) {
			throw new Unsuited( `The site does not offer ${ lacking.join( ', ' ) }.` );
		}
		run.initialCart = await readCart( guest, setting );
		await converse(
			run,
			task,
			agent,
			{
				tools: () => listTools( page ),
				call: ( tool, args ) => callTool( page, tool, args ),
			},
			signal
		);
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
	const sealed = sealRun( withoutKeys( run ), task );
	const isUnsuited = thrown instanceof Unsuited;
	const screenshot = await ( isUnsuited ? undefined : guest.pages().at( -1 ) )
		?.screenshot( { type: 'jpeg', quality: 60, timeout: 10_000 } )
		.catch( () => undefined );
	await guest.close();
	return {
		run: sealed,
		screenshot: screenshot?.toString( 'base64' ),
		isUnsuited,
		isKeyRefused: thrown instanceof KeyRefused,
	};
}
