import { NoReply, TIMEOUT_MS } from './rest';

/** Resolves to the script's element once the script has run. */
export const loadScript = (
	src: string,
	nonce?: string,
	data: Record< string, string > = {}
): Promise< HTMLScriptElement > =>
	new Promise( ( resolve, reject ) => {
		const script = Object.assign( document.createElement( 'script' ), { src, nonce } );
		Object.assign( script.dataset, data );
		script.onload = () => resolve( script );
		script.onerror = () =>
			reject( new NoReply( 'network_error', "The site's script could not be loaded." ) );
		setTimeout(
			() => reject( new NoReply( 'timeout', "The site's script did not load in time." ) ),
			TIMEOUT_MS
		);
		document.head.append( script );
	} );
