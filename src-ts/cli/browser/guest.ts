import type { BrowserContext, Page } from 'playwright';
import type { Cart } from '../../core/cart';
import { hasFailed } from '../../evals/grader/effects';
import { startAddress } from '../../evals/tasks/start-address';
import type { Task } from '../../evals/tasks/task';
import type { Options } from '../options';
import { callTool } from './page-tools';
import { waitForTools, type Site } from './site';

export async function openPage( guest: BrowserContext, address: string ): Promise< Page > {
	const page = await guest.newPage();
	const response = await page.goto( address );
	if ( ! ( await waitForTools( page ) ) ) {
		throw new Error( `${ address } (HTTP ${ response?.status() }) offers no WebMCP tools.` );
	}
	return page;
}

export async function logIn(
	guest: BrowserContext,
	{ url }: Site,
	{ login, password }: NonNullable< Options[ 'customer' ] >
): Promise< void > {
	const form = new URL( 'wp-login.php', url.replace( /\/?([?#].*)?$/, '/' ) ).href;
	await guest.request.post( form, { form: { log: login, pwd: password }, maxRedirects: 0 } );
	const cookies = await guest.cookies();
	if ( ! cookies.some( ( { name } ) => name.startsWith( 'wordpress_logged_in' ) ) ) {
		throw new Error( `"${ login }" could not log in at ${ form }.` );
	}
}

/** Makes the cart what the task starts with, in a tab of its own, so that none of it shows in the run. */
export async function setUpCart(
	guest: BrowserContext,
	site: Site,
	task: Task,
	found: Cart | null
): Promise< void > {
	const steps: [ string, object ][] = [
		...( found?.items ?? [] ).map( ( { key } ): [ string, object ] => [
			'remove_from_cart',
			{ key },
		] ),
		...( task.startState?.cart ?? [] ).map( ( line ): [ string, object ] => [
			'add_to_cart',
			line,
		] ),
	];
	if ( ! steps.length ) {
		return;
	}
	const page = await openPage( guest, startAddress( site, { id: task.id } ) );
	for ( const [ tool, args ] of steps ) {
		const call = await callTool( page, tool, args );
		if ( hasFailed( call ) && tool === 'add_to_cart' ) {
			throw new Error( `The task's start state could not be set up: ${ call.result.error }` );
		}
	}
	await page.close();
}
