import { registerTools } from '../adapters/model-context';
import { tabMemory } from '../adapters/tab-memory';
import { createToolbox } from '../core/toolbox';
import { createContactPanel } from '../lab/contact-panel';
import type { Lab, LabConfig } from '../lab/lab';
import { labPage } from '../lab/pages/lab-page';
import { shopPage } from '../lab/pages/shop-page';
import { LAB_TOOLS, SHOP_TOOLS } from '../tools';
import { sitePorts } from './shared/site-ports';

const config: LabConfig = Reflect.get( window, 'webmcpLabConfig' );
const openMemory: Lab[ 'openMemory' ] = ( name ) =>
	tabMemory( config.restRoot, name );

const PAGES = {
	28: { tools: LAB_TOOLS, render: labPage },
	shop: { tools: SHOP_TOOLS, render: shopPage },
	navigation: { tools: [], render: () => [] },
};

const page = PAGES[ config.page ];
const contact = createContactPanel( openMemory( 'draft' ) );
const ports = { ...sitePorts( config ), contact };
const toolbox = createToolbox( ports );
const registration = registerTools( toolbox.offer( page.tools ) );

document.getElementById( 'lab' )?.replaceChildren(
	...page.render( {
		config,
		toolbox,
		registration,
		openMemory,
		contact,
		cart: ports.cart,
	} )
);
