import { abilityTool } from '../adapters/abilities';
import { createRest } from '../adapters/rest';
import type { StorefrontConfig } from '../core/storefront';
import { askConsent } from '../storefront/consent';

// A bundle of its own, because most sites allow no ability. The storefront bundle loads it.
const config: StorefrontConfig = JSON.parse( document.currentScript?.dataset.config ?? '' );
const { abilities, nonceUrl, text } = config;
const rest = createRest( config );
const ask = askConsent( text );
for ( const ability of abilities ) {
	window.webmcpLab?.push( ( { addTool } ) =>
		addTool( abilityTool( ability, rest, nonceUrl, ask ) )
	);
}
