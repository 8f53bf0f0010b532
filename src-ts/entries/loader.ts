import { mayHaveHost } from '../adapters/model-context';

// This is inlined in every public page, and is all that a browser without WebMCP runs.
const own = document.currentScript as HTMLScriptElement;
if ( mayHaveHost() ) {
	const bundle = document.createElement( 'script' );
	bundle.src = own.dataset.bundle as string;
	bundle.nonce = own.nonce;
	own.after( bundle );
}
