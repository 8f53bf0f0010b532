import { defineTool } from '../../core/tool';
import { ID } from '../fields';

export const openProduct = defineTool( {
	name: 'open_product',
	title: "Open a product's page",
	description:
		"Takes the user to a product's page, to see it for themselves. The page changes just after the result.",
	effect: 'write',
	needs: [ 'catalog', 'navigation' ],
	input: {
		type: 'object',
		properties: {
			productId: { ...ID, description: 'An id from search_products.' },
		},
		required: [ 'productId' ],
	},
	async run( { productId }, { catalog, navigation } ) {
		const { name, url } = ( await catalog.product( productId, 1 ) ).product;
		navigation.go( url );
		return { status: 'navigating', name, url };
	},
} );
