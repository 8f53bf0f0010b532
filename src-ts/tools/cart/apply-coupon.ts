import { defineTool } from '../../core/tool';
import { withCart } from './cart-result';
import { COUPON_INPUT } from '../fields';

export const applyCoupon = defineTool( {
	name: 'apply_coupon',
	title: 'Apply a coupon',
	description:
		'Applies a coupon code that the user gave, and returns the cart. Never guess a code.',
	effect: 'write',
	needs: [ 'cart' ],
	input: COUPON_INPUT,
	run: async ( { code }, { cart }, signal ) =>
		withCart( { status: 'ok' }, ( await cart.applyCoupon( code, signal ) ).cart ),
} );
