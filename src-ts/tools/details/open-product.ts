import { defineTool } from '../../core/tool';
import { invalid } from '../../core/validate';
import { ID } from '../fields';
import { ALREADY_THERE } from '../page/navigate-to-section';

export const openProduct = defineTool( {
	name: 'open_product',
	title: "Open a product's page",
	description:
		"Takes the user to a product's page, to see it for themselves. The page changes just after the result.",
	effect: 'write',
	needs: [ 'catalog', 'navigation' ],
	page: 'product',
	input: {
		type: 'object',
		properties: {
			productId: { ...ID, description: 'An id from search_products.' },
			variationId: { ...ID, description: 'Opens with it selected.' },
		},
		required: [ 'productId' ],
	},
	async run( { productId, variationId }, { fetchAnswer, navigation } ) {
		const { name, selectedUrl, ...product } = await fetchAnswer< {
			name: string;
			url: string;
			selectedUrl?: string;
		} >( {
			productId,
			url: variationId && `?variation_id=${ variationId }`,
		} );
		if ( variationId && ! selectedUrl ) {
			throw invalid( 'variationId', 'is not a variation that this product offers' );
		}
		const url = selectedUrl ?? product.url;
		if ( navigation.isBeingFilledIn( product.url ) ) {
			const note =
				selectedUrl && ! navigation.chooseOptions( productId, selectedUrl )
					? `${ ALREADY_THERE } The variation is not selected: ask them to choose it.`
					: ALREADY_THERE;
			return { status: 'ok', name, url, note };
		}
		navigation.go( url );
		return { status: 'navigating', name, url };
	},
} );
