import { pageAfter, splitText } from '../../core/paging';
import { defineTool } from '../../core/tool';
import { ID, PAGE } from '../fields';

/** A page with variations has less room for the description. */
const DESCRIPTION_LENGTH = { alone: 1000, withParts: 300 };

export const getProduct = defineTool( {
	name: 'get_product',
	title: 'Get product details',
	description:
		"Gives a product's description, and its variations (sizes, colors) with the price and stock of each. Takes an id from search_products.",
	effect: 'read',
	untrusted: true,
	needs: [ 'catalog' ],
	route: 'wc/store/v1/webmcp-lab/products/{productId}',
	input: {
		type: 'object',
		properties: { productId: ID, page: PAGE },
		required: [ 'productId' ],
	},
	async run( { productId, page }, { catalog } ) {
		const { product, partCount, partPages, ...pricing } = await catalog.product(
			productId,
			page
		);
		const texts = splitText(
			product.description,
			DESCRIPTION_LENGTH[ partCount ? 'withParts' : 'alone' ]
		);
		const pageCount = Math.max( partPages, texts.length );
		const nextPage = pageAfter( page, pageCount );
		const rest =
			page < partPages
				? `The rest of ${ partCount } ${ product.children ? 'children' : 'variations' }`
				: 'More of the description';
		return {
			status: 'ok',
			...pricing,
			product: { ...product, description: texts[ page - 1 ] ?? '' },
			...( pageCount > 1 && { nextPage } ),
			...( nextPage && {
				more: `${ rest }: call again with page ${ nextPage } of ${ pageCount }.`,
			} ),
		};
	},
} );
