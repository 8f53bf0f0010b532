import { abilityTool } from '../adapters/abilities';
import { createRest } from '../adapters/rest';
import type { StorefrontConfig } from '../core/storefront';
import { askConsent } from '../storefront/consent';

// A bundle of its own, because most sites allow no ability. The storefront bundle loads it.
const { abilities, restRoot, nonceUrl, text }: StorefrontConfig = JSON.parse(
	document.currentScript?.dataset.config ?? ''
);
const rest = createRest( restRoot );
const ask = askConsent( text );
for ( const ability of abilities ) {
	window.webmcpLab?.push( ( { addTool } ) =>
		addTool( abilityTool( ability, rest, nonceUrl, ask ) )
	);
}
