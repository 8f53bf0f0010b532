import type { FrameWindow } from './frame';
import type { Guest } from './guest';

function sendXhrAsGuest( view: FrameWindow, guest: Guest ): void {
	const { prototype } = view.XMLHttpRequest;
	const { open } = prototype;
	// The browser adds the owner's cookies to these, and the server puts the guest's in their place.
	prototype.open = function ( this: XMLHttpRequest, ...args: [ string, string | URL ] ) {
		Reflect.apply( open, this, args );
		const url = new URL( args[ 1 ], view.document.baseURI );
		if ( url.origin !== location.origin ) {
			return;
		}
		for ( const [ name, value ] of Object.entries( guest.headersFor( url ) ) ) {
			this.setRequestHeader( name, value );
		}
		this.addEventListener( 'readystatechange', () => {
			if ( this.readyState === this.HEADERS_RECEIVED ) {
				guest.receive( ( name ) => this.getResponseHeader( name ) );
			}
		} );
	};
}

/** Makes the requests and the cookies of a page's scripts the guest's. */
export function sendAsGuest( view: FrameWindow, guest: Guest ): void {
	view.fetch = guest.fetchThrough( view );
	sendXhrAsGuest( view, guest );
	view.navigator.sendBeacon = ( url, body ) => {
		view.fetch( url, { method: 'POST', body, mode: 'no-cors' } ).catch( () => {} );
		return true;
	};
	Object.defineProperty( view.document, 'cookie', {
		get: () => guest.cookies.forScripts( view.location.pathname ),
		set: ( line ) => guest.cookies.set( String( line ) ),
	} );
}
