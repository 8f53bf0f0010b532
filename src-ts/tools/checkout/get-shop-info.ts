import { compact } from '../../core/results';
import { NO_INPUT } from '../../core/schema';
import { defineTool } from '../../core/tool';

export const getShopInfo = defineTool( {
	name: 'get_shop_info',
	title: 'Get shop information',
	description:
		"Gives payment methods and their conditions (countries there are examples), countries served, free-shipping thresholds by rate (freeShippingFrom is the nearest), the owner's notes and policy pages. Read a policy with get_post.",
	effect: 'read',
	untrusted: true,
	needs: [ 'cart' ],
	page: 'shop',
	input: NO_INPUT,
	run: async ( _input, { fetchAnswer } ) => ( {
		status: 'ok',
		...compact( await fetchAnswer< { paymentMethods: string[] } >( {} ) ),
	} ),
} );
