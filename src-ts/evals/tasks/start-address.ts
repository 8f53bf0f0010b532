import { LAB_ARG, MAIN_LAB_PAGE } from '../../core/lab-pages';
import type { SiteConfig } from '../../core/site';
import type { Task } from './task';

export function withQuery( url: string, values: Record< string, string > ): string {
	const address = new URL( url );
	for ( const [ name, value ] of Object.entries( values ) ) {
		address.searchParams.set( name, value );
	}
	return address.href;
}

/** The page that a round of the task opens first. */
export function startAddress(
	{ url, mode, config }: { url: string; mode: string; config?: SiteConfig },
	task: Task
): string {
	const { id, page = MAIN_LAB_PAGE, startState } = task;
	if ( startState?.address || mode !== 'lab' || page === 'storefront' ) {
		const address = new URL( startState?.address ?? url, url );
		if ( address.origin !== new URL( url ).origin ) {
			throw new Error( `The task starts on ${ address.href }, which is not on ${ url }.` );
		}
		return address.href;
	}
	// Without a shop, the shop page has no tools at all, which would pass for a fault.
	const labPage = page === 'shop' && config?.shop !== 'open' ? MAIN_LAB_PAGE : page;
	return withQuery( url, { [ LAB_ARG ]: labPage, webmcp_task: id } );
}
