/** The page's own requests, with either kind of permalink. */
export const CART_REQUEST = /store(\/|%2F)v1(\/|%2F)(cart|batch)(?!.*webmcp=)/;

/** What holds the function that the page's requests go through. */
export interface FetchHolder {
	fetch: typeof fetch;
}

/**
 * Has the page's first change of a quantity wait for the code that keeps it apart from another tab's agent.
 * That code puts itself into the holder.
 */
export function holdQuantityChanges( loadGuard: () => Promise< unknown > ): FetchHolder {
	const holder = { fetch: fetch.bind( window ) };
	window.fetch = ( address, request ) => {
		const send = (): Promise< Response > => holder.fetch( address, request );
		return /update-item/.test( `${ address }${ request?.body }` )
			? loadGuard().then( send, send )
			: send();
	};
	return holder;
}
