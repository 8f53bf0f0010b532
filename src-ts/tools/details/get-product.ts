import type { ProductAnswer } from '../../core/catalog';
import type { PagePort } from '../../core/page';
import { ToolFailure } from '../../core/results';
import { defineTool } from '../../core/tool';
import { ID, PAGE } from '../fields';
import { productPage } from './product-page';

/** The open product, with the form's choices as the query of an address. */
function openProductQuery( page: PagePort ): { productId: number; url: string; quantity?: number } {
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
	return {
		productId: open.productId,
		url: `?${ new URLSearchParams( chosen ) }`,
		quantity: open.quantity,
	};
}

export const getProduct = defineTool( {
	name: 'get_product',
	title: 'Get product details',
	description:
		"Gives a product's details, and its variations (sizes, colors) with price and stock. details are further tabs, notes stand beside the button, related are the shop's suggestions. Takes an id from search_products, or its url. With neither, reads the open page's product.",
	effect: 'read',
	untrusted: true,
	needs: [ 'catalog', 'page' ],
	page: 'product',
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
		const { quantity, ...open } =
			query.productId || query.url ? { quantity: undefined } : openProductQuery( ports.page );
		const answer = await ports.fetchAnswer< ProductAnswer >( { ...query, ...open } );
		if ( answer.leftToPage ) {
			throw new ToolFailure(
				'refused',
				'use_product_page',
				'Only its own page tells the price and choices of this product. Send the shopper to url.',
				{ url: answer.product.url }
			);
		}
		const facts = {
			...answer.facts,
			...( quantity !== 1 && quantity && { selectedQuantity: quantity } ),
		};
		return { status: 'ok', ...productPage( { ...answer, facts }, query.page, query.reviews ) };
	},
} );
