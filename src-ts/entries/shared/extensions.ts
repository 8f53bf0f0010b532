import { loadScript } from '../../adapters/load-script';
import type { Extension, WebMCPLab } from '../../core/extension';
import type { StorefrontConfig } from '../../core/storefront';

/** Runs the functions that other scripts have pushed to `window.webmcpLab`, and any that they push later. */
export function runExtensions( lab: WebMCPLab ): void {
	const extend = ( extension: Extension ): void => {
		try {
			extension( lab );
		} catch ( error ) {
			reportError( error );
		}
	};
	const waiting = window.webmcpLab;
	window.webmcpLab = { push: extend };
	if ( Array.isArray( waiting ) ) {
		waiting.forEach( extend );
	}
}

/** Their bundle is one more extension. Never rejects. */
export async function loadAbilities( config: StorefrontConfig, nonce?: string ): Promise< void > {
	if ( config.abilities.length ) {
		const data = { config: JSON.stringify( config ) };
		await loadScript( config.abilitiesUrl, nonce, data ).catch( () => {} );
	}
}
