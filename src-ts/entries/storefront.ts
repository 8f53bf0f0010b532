import { createContactForm } from '../adapters/contact/contact-form';
import { registerTools } from '../adapters/model-context';
import { createNavigator } from '../adapters/navigator';
import { tabMemory } from '../adapters/tab-memory';
import type { OpenMemory } from '../core/memory';
import { CONFIG_ID, type StorefrontConfig } from '../core/storefront';
import { createToolbox, type Toolbox } from '../core/toolbox';
import { STOREFRONT_TOOLS } from '../tools';
import { continueRun } from './shared/run-record';
import { sitePorts } from './shared/site-ports';

const config: StorefrontConfig = JSON.parse(
	document.getElementById( CONFIG_ID )?.textContent ?? ''
);
const openMemory: OpenMemory = ( name ) => tabMemory( config.restRoot, name );
const navigation = createNavigator( config.destinations, () =>
	toolbox.whenIdle()
);
const toolbox: Toolbox = createToolbox( {
	...sitePorts( config ),
	navigation,
	...( config.contactUrl && {
		contact: createContactForm(
			config.contactUrl,
			openMemory( 'carried-draft' ),
			navigation,
			() => {}
		),
	} ),
} );

navigation.onRouted( continueRun( toolbox, openMemory ) );
registerTools(
	toolbox.offer(
		STOREFRONT_TOOLS.filter(
			( { name } ) => ! config.disabledTools.includes( name )
		)
	)
);
