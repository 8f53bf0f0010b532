import { defineTool } from '../../core/tool';
import { invalid } from '../../core/validate';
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
			variationId: { ...ID, description: 'Opens with it selected.' },
		},
		required: [ 'productId' ],
	},
	async run( { productId, variationId }, { catalog, navigation } ) {
		const { product, selectedUrl } = await catalog.product( productId, variationId );
		if ( variationId && ! selectedUrl ) {
			throw invalid( 'variationId', 'is not a variation that this product offers' );
		}
		const { name } = product;
		const url = selectedUrl ?? product.url;
		navigation.go( url );
		return { status: 'navigating', name, url };
	},
} );
