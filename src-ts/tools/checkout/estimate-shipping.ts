import { defineTool } from '../../core/tool';

export const estimateShipping = defineTool( {
	name: 'estimate_shipping',
	title: 'Estimate shipping',
	description:
		"Gives the rates and total for shipping the current cart to a place. Saves no address, so the cart's own total stays as it is.",
	effect: 'read',
	needs: [ 'cart' ],
	route: 'wc/store/v1/webmcp-lab/shipping',
	input: {
		type: 'object',
		properties: {
			country: {
				type: 'string',
				description: 'A two-letter ISO code, such as TW.',
			},
			postcode: { type: 'string' },
			state: { type: 'string' },
		},
		required: [ 'country' ],
	},
	async run( place, { cart } ) {
		const estimate = await cart.estimateShipping( place );
		return {
			status: 'ok',
			...estimate,
			...( estimate.shippingStatus === 'unavailable' && {
				hint: 'The shop does not ship this cart there.',
			} ),
		};
	},
} );
