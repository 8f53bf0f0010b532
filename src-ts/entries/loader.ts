import { findHost } from '../adapters/model-context';
import { CONFIG_ID } from '../core/storefront';

// This is inlined in every public page, and is all that a browser without WebMCP runs.
const src = document.getElementById( CONFIG_ID )?.dataset.src;
if ( src && findHost() ) {
	document.head.append(
		Object.assign( document.createElement( 'script' ), {
			src,
			nonce: document.currentScript?.nonce,
		} )
	);
}
