import { __, sprintf } from '@wordpress/i18n';
import { createCookieJar, type CookieJar } from './cookie-jar';

/** From includes/Owner/Guest/Ticket.php. */
export interface GuestConfig {
	ticket: string;
	/** The browser sends a staging site's password only together with its cookies. */
	behindPassword: boolean;
	/** A pattern of the addresses that analytics report to. */
	analytics: string;
}

export const guestConfig = (): GuestConfig => Reflect.get( window, 'webmcpLabConfig' ).guest;

interface GuestOptions {
	/** This guest alone finds the shop live and the tools on. One who is `looking` also leaves no trace. */
	preview?: 'live' | 'looking';
	/** Whether a GET goes without the guest's headers, so that caches keep its reply as they do anyone's. */
	isPlain?: boolean;
	cookies?: CookieJar;
}

/** A new visitor of the site, who shares no cookie with the owner or with any other guest. */
export interface Guest {
	fetch: typeof fetch;
	cookies: CookieJar;
	/** Makes a window's own `fetch`, which keeps to its page's policies, into this guest's. */
	fetchThrough: ( view: typeof globalThis ) => typeof fetch;
	/** The headers that make a request to this address the guest's. */
	headersFor: ( url: URL ) => Record< string, string >;
	/** Keeps the cookies that a response sets. */
	receive: ( header: ( name: string ) => string | null ) => void;
}

export class OtherHost extends Error {
	constructor( readonly url: string ) {
		super(
			sprintf(
				/* translators: %s: the address of a page. */
				__(
					'%s is not at the same address as wp-admin, so it cannot be opened as a guest from here.',
					'webmcp-lab'
				),
				url
			)
		);
	}
}

const MOST_REDIRECTS = 10;

/** The browser's cache is the owner's, and is passed by. It would then ask the site's caches to stand aside too. */
const AS_A_FIRST_VISIT = { Pragma: '', 'Cache-Control': '' };

/** includes/Owner/Guest is the other side of the X-WebMCP headers. */
export function createGuest( {
	preview,
	isPlain,
	cookies = createCookieJar(),
}: GuestOptions = {} ): Guest {
	const { ticket, behindPassword } = guestConfig();

	const headersFor: Guest[ 'headersFor' ] = ( url ) => ( {
		'X-WebMCP-Guest': ticket,
		'X-WebMCP-Cookie': cookies.header( url.pathname ),
		...( preview && { 'X-WebMCP-Preview': preview } ),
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
				if ( url.origin !== location.origin ) {
					throw new OtherHost( url.href );
				}
				const own =
					isPlain && ! body && ! behindPassword
						? {}
						: { ...headersFor( url ), 'X-WebMCP-Follows': 'redirects' };
				const response = await send( url, {
					method,
					body,
					signal: request.signal,
					headers: [
						...request.headers,
						...Object.entries( { ...AS_A_FIRST_VISIT, ...own } ),
					],
					credentials: behindPassword ? 'same-origin' : 'omit',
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

	return { fetch: fetchThrough( window ), cookies, fetchThrough, headersFor, receive };
}
