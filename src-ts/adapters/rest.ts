import { compact, ToolFailure, type Failure } from '../core/results';
import type { SiteConfig } from '../core/site';
import { secondsToWait, waitIfShort } from './retry-after';

export const TIMEOUT_MS = 10_000;

const LONGEST_REFUSAL = 300;

export interface RestRequest {
	query?: object;
	/** Makes it a POST. */
	body?: object;
	/** Whether a POST changes nothing, and so may be sent again. */
	isRead?: boolean;
	headers?: Record< string, string >;
	onResponse?: ( response: Response ) => unknown;
}

/** `field` is a field of the true reply. A firewall or a plugin may answer with JSON of its own. */
export type Rest = < Reply >(
	route: string,
	field: string,
	request?: RestRequest
) => Promise< Reply >;

const when = ( seconds?: number ): string => ( seconds ? `in ${ seconds } seconds` : 'shortly' );

/** No usable reply came, so the server may or may not have acted. */
export class NoReply extends ToolFailure {
	constructor(
		code: 'timeout' | 'network_error' | 'server_error',
		cause: string,
		{ retryAfter, retryable = true }: { retryAfter?: number; retryable?: boolean } = {}
	) {
		super(
			'unavailable',
			code,
			retryable ? `${ cause } Try again ${ when( retryAfter ) }.` : cause,
			compact( { retryable, retryAfter } )
		);
	}
}

/** The root holds `?rest_route=/` on a site with plain permalinks. */
export function addressOf( root: string, route: string, query: object ): URL {
	const url = new URL( root, location.href );
	if ( url.searchParams.has( 'rest_route' ) ) {
		url.searchParams.set( 'rest_route', `/${ route }` );
	} else {
		url.pathname += route;
	}
	return withQuery( url, query );
}

export function withQuery( url: URL, query: object ): URL {
	for ( const [ name, value ] of Object.entries( query ) ) {
		if ( value !== undefined ) {
			url.searchParams.set( name, String( value ) );
		}
	}
	return url;
}

export const toFailure = ( { status, code, error, ...details }: Failure ): ToolFailure =>
	new ToolFailure( status, code, error, details );

/** The server answers only for tools that this visitor has where they were offered. */
export const siteHeaders = ( { surface }: SiteConfig ): Record< string, string > => ( {
	'X-WebMCP-Surface': surface,
} );

async function exchange(
	url: URL | string,
	{ body, headers, onResponse }: RestRequest,
	fetcher: typeof fetch
): Promise< [ Response, Record< string, unknown > ] > {
	const signal = AbortSignal.timeout( TIMEOUT_MS );
	let response: Response | undefined;
	try {
		// WordPress's own nonce is never sent: once stale, it turns public reads into errors.
		response = await fetcher( url, {
			cache: 'no-store',
			signal,
			headers,
			...( body && {
				method: 'POST',
				body: JSON.stringify( body ),
				headers: { 'Content-Type': 'application/json', ...headers },
			} ),
		} );
		onResponse?.( response );
		// A CDN or a maintenance page says when to come back in its headers, and sends no JSON.
		const isBusy = response.status === 429 || response.headers.has( 'Retry-After' );
		const reply = response.json();
		return [ response, Object( await ( isBusy ? reply.catch( () => null ) : reply ) ) ];
	} catch {
		if ( signal.aborted ) {
			throw new NoReply(
				'timeout',
				`The site did not answer within ${ TIMEOUT_MS / 1000 } seconds.`
			);
		}
		throw response
			? new NoReply(
					'server_error',
					`The site sent a page (HTTP ${ response.status }) in place of data.`
				)
			: new NoReply( 'network_error', 'The connection to the site failed.' );
	}
}

/** Such as `?currency=USD`, `?lang=en` or WooCommerce's `?v=`. Some plugins keep that choice only in the address. */
export const choicesInAddress = (): object =>
	Object.fromEntries(
		[ ...new URLSearchParams( location.search ) ].filter( ( [ name, value ] ) =>
			/(lang|locale|curr).*=[a-z][\w-]{1,11}$|^v=[\da-f]{12}$/i.test( `${ name }=${ value }` )
		)
	);

/** Resolves to a reply that has `field`, and turns any other into a failure. */
export async function send< Reply >(
	url: URL | string,
	field: string,
	request: RestRequest,
	fetcher: typeof fetch = fetch,
	mayWait = true
): Promise< Reply > {
	const [ response, reply ] = await exchange( url, request, fetcher );
	if ( response.ok && field in reply ) {
		return reply as Reply;
	}
	if ( reply.failure ) {
		throw toFailure( reply.failure as Failure );
	}
	const isLimited = response.status === 429 || reply.code === 'rate_limit_exceeded';
	const retryAfter = secondsToWait( response.headers );
	const hasWaited = mayWait && ( await waitIfShort( retryAfter ) );
	// A proxy also answers 503 after the site has acted, so then only a read is sent again.
	if ( hasWaited && ( isLimited || request.isRead || ! request.body ) ) {
		return send( url, field, request, fetcher, false );
	}
	if ( isLimited ) {
		throw new ToolFailure(
			'unavailable',
			'rate_limited',
			`The shop limits requests. Try again ${ when( retryAfter ) }.`,
			compact( { retryAfter } )
		);
	}
	const cause = `The site answered HTTP ${ response.status } (${ reply.code ?? 'without the data asked for' }).`;
	// A plugin that locks the site or its REST API says why, and would say so again.
	if ( [ 401, 403 ].includes( response.status ) && reply.message && ! retryAfter ) {
		const words = String( reply.message ).slice( 0, LONGEST_REFUSAL );
		throw new NoReply( 'server_error', `${ cause } It says: ${ words }`, {
			retryable: false,
		} );
	}
	throw new NoReply( 'server_error', cause, { retryAfter } );
}

/** Each request carries the page's language, and any language or currency that its address chooses. */
export const createRest =
	( site: SiteConfig, fetcher?: typeof fetch ): Rest =>
	( route, field, { query, headers, ...request } = {} ) =>
		send(
			addressOf( site.restRoot, route, {
				...choicesInAddress(),
				...site.restQuery,
				...query,
			} ),
			field,
			{ ...request, headers: { ...siteHeaders( site ), ...headers } },
			fetcher
		);
