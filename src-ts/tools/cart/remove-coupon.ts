import { defineTool } from '../../core/tool';
import { withCart } from './cart-result';
import { COUPON_INPUT } from '../fields';

export const removeCoupon = defineTool( {
	name: 'remove_coupon',
	title: 'Remove a coupon',
	description: 'Takes one of cart.coupons off the cart, and returns the cart.',
	effect: 'write',
	needs: [ 'cart' ],
	input: COUPON_INPUT,
	run: async ( { code }, { cart }, signal ) =>
		withCart( { status: 'ok' }, ( await cart.removeCoupon( code, signal ) ).cart ),
} );
