import { pause } from '../core/pause';

/** A longer wait is for the agent to decide on. */
const LONGEST_WAIT_S = 11;

/** `Retry-After` holds seconds or a date. The Store API has a header of its own, which it rounds down. */
export function secondsToWait( headers: Headers ): number | undefined {
	const asked = headers.get( 'Retry-After' )?.trim();
	const own = headers.get( 'RateLimit-Retry-After' );
	if ( ! asked ) {
		return own ? Number( own ) + 1 : undefined;
	}
	// The server's own clock is taken, as the visitor's may be wrong.
	const now = Date.parse( headers.get( 'Date' ) ?? '' ) || Date.now();
	const seconds = /^[\d.]+$/.test( asked )
		? Number( asked )
		: ( Date.parse( asked ) - now ) / 1000;
	return Number.isNaN( seconds ) ? undefined : Math.max( 0, Math.ceil( seconds ) );
}

/** Resolves to whether it waited. */
export async function waitIfShort( seconds = Infinity ): Promise< boolean > {
	if ( seconds <= LONGEST_WAIT_S ) {
		await pause( seconds * 1000 );
	}
	return seconds <= LONGEST_WAIT_S;
}

/** Asks once more if the server says to come back soon. */
export async function fetchPatiently( url: string ): Promise< Response > {
	const response = await fetch( url );
	const hasWaited = ! response.ok && ( await waitIfShort( secondsToWait( response.headers ) ) );
	return hasWaited ? fetch( url ) : response;
}
