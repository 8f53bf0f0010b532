import { currencyNotices, totalMayChange } from '../../core/checkout';
import { compact } from '../../core/results';
import { defineTool } from '../../core/tool';
import { ITEMS } from '../cart/adding';

const taxLeftOut = ( parts: string[] ): string =>
	`Tax here depends on the ${ parts.join( ' and ' ) }, so the total leaves out ${
		parts.includes( 'state' ) ? 'state tax. Give state for a full one' : 'local tax'
	}.`;

export const estimateShipping = defineTool( {
	name: 'estimate_shipping',
	title: 'Estimate shipping',
	description:
		'Gives the rates and total for shipping the cart, with any items, to a place. Saves no address and adds nothing.',
	effect: 'read',
	needs: [ 'cart' ],
	page: 'checkout',
	input: {
		type: 'object',
		properties: {
			country: {
				type: 'string',
				description: 'A two-letter ISO code, such as TW.',
			},
			postcode: { type: 'string' },
			state: { type: 'string' },
			items: { ...ITEMS, description: 'Priced together with the cart, without adding them.' },
		},
		required: [ 'country' ],
	},
	async run( place, { cart } ) {
		const { taxNeeds, hasCurrencyPlugin, ...estimate } = await cart.estimateShipping( place );
		const shown = hasCurrencyPlugin ? ( await cart.peek() ).cart : estimate;
		const pickup = estimate.rates?.some( ( rate ) => rate.pickup )
			? ' A pickup rate means collecting it from the shop.'
			: '';
		return compact( {
			status: 'ok',
			...estimate,
			notices: [
				...currencyNotices( shown.currency, estimate.currency ),
				...totalMayChange( taxNeeds ? [ taxLeftOut( taxNeeds ) ] : [] ),
			],
			hint:
				estimate.shippingStatus === 'unavailable'
					? `The shop does not ship this cart there.${ pickup }`
					: undefined,
		} );
	},
} );
