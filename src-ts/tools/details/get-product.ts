import type { ProductAnswer } from '../../core/catalog';
import type { PagePort } from '../../core/page';
import { ToolFailure } from '../../core/results';
import { defineTool } from '../../core/tool';
import { ID, PAGE } from '../fields';
import { productPage } from './product-page';

/** The open product, with the form's choices as the query of an address. */
function openProductQuery( page: PagePort ): { productId: number; url: string } {
	const open = page.openProduct();
	if ( ! open ) {
		throw new ToolFailure(
			'invalid_input',
			'invalid_argument',
			'productId is required, as this page is not that of a product. Or give its url.',
			{ field: 'productId' }
		);
	}
	const chosen = { ...open.options, variation_id: String( open.variationId ?? 0 ) };
	return { productId: open.productId, url: `?${ new URLSearchParams( chosen ) }` };
}

export const getProduct = defineTool( {
	name: 'get_product',
	title: 'Get product details',
	description:
		"Gives a product's details, and its variations (sizes, colors) with price and stock. Takes an id from search_products, or its url. With neither, reads the open page's product.",
	effect: 'read',
	untrusted: true,
	needs: [ 'catalog', 'page' ],
	route: 'wc/store/v1/webmcp-lab/products/{productId}',
	input: {
		type: 'object',
		properties: {
			productId: ID,
			url: { type: 'string', maxLength: 2000 },
			reviews: { type: 'boolean' },
			page: PAGE,
		},
	},
	async run( query, ports ) {
		const answer = await ports.fetchAnswer< ProductAnswer >( 'product', {
			...query,
			productId: query.productId ?? 0,
			...( ! query.productId && ! query.url && openProductQuery( ports.page ) ),
		} );
		if ( answer.leftToPage ) {
			throw new ToolFailure(
				'refused',
				'use_product_page',
				'Only its own page tells the price and choices of this product. Send the shopper to url.',
				{ url: answer.product.url }
			);
		}
		return { status: 'ok', ...productPage( answer, query.page, query.reviews ) };
	},
} );
