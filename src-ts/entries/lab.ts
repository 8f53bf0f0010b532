import { registerTools } from '../adapters/model-context';
import { createNavigator, type Navigator } from '../adapters/navigator';
import { tabMemory } from '../adapters/tab-memory';
import { MAIN_LAB_PAGE } from '../core/lab-pages';
import type { Destination } from '../core/navigation';
import { createToolbox, type Toolbox } from '../core/toolbox';
import { createContactPanel } from '../lab/contact-panel';
import type { Lab, LabConfig } from '../lab/lab';
import { labPage } from '../lab/pages/lab-page';
import { navigationPage } from '../lab/pages/navigation-page';
import { shopPage } from '../lab/pages/shop-page';
import { LAB_TOOLS, NAVIGATION_TOOLS, SHOP_TOOLS, STOREFRONT_TOOLS } from '../tools';
import { sitePorts } from './shared/site-ports';
import { noteVisitor } from './shared/visitor';

const config: LabConfig & { destinations?: Destination[] } = Reflect.get(
	window,
	'webmcpLabConfig'
);
const openMemory: Lab[ 'openMemory' ] = ( name ) => tabMemory( config.restRoot, name );
noteVisitor( openMemory, config.visitor );

const navigation: Navigator = createNavigator(
	config.destinations ?? [],
	() => toolbox.whenIdle(),
	async () => ports.cart
);

const PAGES = {
	[ MAIN_LAB_PAGE ]: { tools: LAB_TOOLS, render: labPage },
	shop: { tools: SHOP_TOOLS, render: shopPage },
	navigation: {
		tools: NAVIGATION_TOOLS,
		render: ( lab: Lab ) => navigationPage( lab, navigation.destinations ),
	},
};

const page = PAGES[ config.page ];
const contact = createContactPanel( openMemory( 'draft' ) );
const ports = { ...sitePorts( config ), contact, navigation };
const toolbox: Toolbox = createToolbox( ports, { builtIn: STOREFRONT_TOOLS } );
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
