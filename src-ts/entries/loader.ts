import { mayHaveHost } from '../adapters/model-context';

// PHP writes these addresses into the code, because optimisers drop the attributes of a script that they move.
declare const WEBMCP_LAB_BUNDLE: string;
declare const WEBMCP_LAB_CONFIG: string;

// This is inlined in every public page, and is all that a browser without WebMCP runs.
if ( mayHaveHost() ) {
	const page = document;
	const bundle = page.createElement( 'script' );
	bundle.src = WEBMCP_LAB_BUNDLE;
	bundle.dataset.config = WEBMCP_LAB_CONFIG;
	bundle.nonce = page.currentScript?.nonce as string;
	page.head.append( bundle );
	try {
		( page.modelContext as WebMCP.ModelContext ).waitForToolsUntil(
			new Promise( ( resolve ) => ( bundle.onload = bundle.onerror = resolve ) )
		);
	} catch {
		// Older browsers lack the method, and a permissions policy makes it throw.
	}
}
