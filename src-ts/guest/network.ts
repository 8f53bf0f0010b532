import type { FrameWindow } from './frame';
import { guestConfig, type Guest } from './guest';

/** Whether a script's request, or its Ajax action, is named like a report to analytics. */
function isReport( { pathname, search }: URL, body: unknown ): boolean {
	const action =
		Object( body ).get?.( 'action' ) ?? String( body ).match( /(?:^|&)action=(\w+)/ )?.[ 1 ];
	return new RegExp( guestConfig().analytics, 'i' ).test(
		`${ pathname }${ search } ${ action }`
	);
}

/** Makes the requests and the cookies of a page's scripts the guest's. Each request is handed to `track`. */
export function sendAsGuest(
	view: FrameWindow,
	guest: Guest,
	track: ( request: Promise< unknown > ) => void
): void {
	const at = ( address: unknown ): URL =>
		new URL( Object( address ).url ?? address, view.document.baseURI );
	const fetchAsGuest = guest.fetchThrough( view );
	view.fetch = ( address, init ) => {
		const isTools = new Headers( init?.headers ).has( 'X-WebMCP-Surface' );
		const isDropped = init?.keepalive || ( ! isTools && isReport( at( address ), init?.body ) );
		const request = isDropped
			? Promise.resolve( new view.Response( '{}' ) )
			: fetchAsGuest( address, init );
		track( request );
		return request;
	};
	view.navigator.sendBeacon = () => true;

	// The browser adds the owner's cookies to these, and the server puts the guest's in their place.
	view.XMLHttpRequest = class extends view.XMLHttpRequest {
		private address = at( '' );

		override open( ...args: [ string, string | URL ] ): void {
			super.open( ...args );
			this.address = at( args[ 1 ] );
		}

		override send( body?: XMLHttpRequestBodyInit ): void {
			if ( isReport( this.address, body ) ) {
				// Scripts count the requests that they wait for.
				return void setTimeout( () =>
					this.dispatchEvent( new view.ProgressEvent( 'error' ) )
				);
			}
			Object.entries( guest.headersFor( this.address ) ).forEach( ( header ) =>
				this.setRequestHeader( ...header )
			);
			this.addEventListener(
				'readystatechange',
				() =>
					this.readyState === this.HEADERS_RECEIVED &&
					guest.receive( ( name ) => this.getResponseHeader( name ) )
			);
			track( new Promise( ( resolve ) => this.addEventListener( 'loadend', resolve ) ) );
			super.send( body );
		}
	};

	Object.defineProperty( view.document, 'cookie', {
		get: () => guest.cookies.forScripts( view.location.pathname ),
		set: ( line ) => guest.cookies.set( String( line ) ),
	} );
}
