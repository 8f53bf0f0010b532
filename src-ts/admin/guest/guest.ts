import { __ } from '@wordpress/i18n';
import { adminConfig } from '../config';
import { createCookieJar, type CookieJar } from './cookie-jar';

/** From includes/Owner/Guest/Ticket.php. */
interface GuestConfig {
	ticket: string;
	/** The browser sends a staging site's password only together with its cookies. */
	behindPassword: boolean;
}

/** A new visitor of the site, who shares no cookie with the owner or with any other guest. */
export interface Guest {
	fetch: typeof fetch;
	cookies: CookieJar;
	preview: boolean;
	/** Makes a window's own `fetch`, which keeps to its page's policies, into this guest's. */
	fetchThrough: ( view: typeof globalThis ) => typeof fetch;
	/** The headers that make a request to this address the guest's. */
	headersFor: ( url: URL ) => Record< string, string >;
	/** Keeps the cookies that a response sets. */
	receive: ( header: ( name: string ) => string | null ) => void;
}

const MOST_REDIRECTS = 10;

/**
 * includes/Owner/Guest is the other side of the X-WebMCP headers.
 * With `preview`, this guest alone finds the shop live and the tools on, whatever the settings say.
 */
export function createGuest( { preview = false } = {} ): Guest {
	const { ticket, behindPassword } = adminConfig< { guest: GuestConfig } >().guest;
	const cookies = createCookieJar();

	const headersFor: Guest[ 'headersFor' ] = ( url ) => ( {
		'X-WebMCP-Guest': ticket,
		'X-WebMCP-Cookie': cookies.header( url.pathname ),
		...( preview && { 'X-WebMCP-Preview': 'live' } ),
	} );

	const receive: Guest[ 'receive' ] = ( header ) =>
		JSON.parse( header( 'X-WebMCP-Set-Cookie' ) ?? '[]' ).forEach( cookies.set );

	const fetchThrough: Guest[ 'fetchThrough' ] = ( view ) => {
		const send = view.fetch.bind( view );
		return async ( input, init ) => {
			const request = new view.Request( input, init );
			let { method } = request;
			let body = [ 'GET', 'HEAD' ].includes( method ) ? null : await request.arrayBuffer();
			let url = new URL( request.url );
			for ( let hop = 0; hop <= MOST_REDIRECTS; hop++ ) {
				const options = {
					method,
					body,
					signal: request.signal,
					headers: [ ...request.headers ],
				};
				if ( url.origin !== location.origin ) {
					return send( url, { ...options, mode: request.mode, credentials: 'omit' } );
				}
				const response = await send( url, {
					...options,
					headers: [
						...options.headers,
						...Object.entries( headersFor( url ) ),
						[ 'X-WebMCP-Follows', 'redirects' ],
					],
					credentials: behindPassword ? 'same-origin' : 'omit',
					// The browser's cache is the owner's too.
					cache: 'no-store',
				} );
				if ( response.headers.get( 'X-WebMCP-Guest' ) === 'refused' ) {
					throw new Error(
						__( 'This screen has been open too long. Reload it.', 'webmcp-lab' )
					);
				}
				receive( ( name ) => response.headers.get( name ) );
				const redirect = response.headers.get( 'X-WebMCP-Redirect' );
				if ( ! redirect ) {
					return hop
						? Object.defineProperty( response, 'redirected', { value: true } )
						: response;
				}
				url = new URL( redirect.slice( '302 '.length ), response.url );
				if ( ! /^30[78]/.test( redirect ) ) {
					[ method, body ] = [ 'GET', null ];
				}
			}
			throw new Error( __( 'The site redirects a guest in a loop.', 'webmcp-lab' ) );
		};
	};

	return { fetch: fetchThrough( window ), cookies, preview, fetchThrough, headersFor, receive };
}
