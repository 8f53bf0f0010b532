import type { SampleProduct, Shop } from './sample';
import { ONE, TOTAL, type Made } from './shelf-tasks';

/** Those that need no choice, and whose names are their own. */
function plainProducts( { shelves }: Shop ): SampleProduct[] {
	const all = [
		...new Map(
			shelves.flatMap( ( { products } ) => products.map( ( one ) => [ one.id, one ] ) )
		).values(),
	];
	return all.filter(
		( { name, purchase } ) =>
			purchase?.subtotals.two !== undefined &&
			! purchase.options.length &&
			all.filter( ( other ) => other.name === name ).length === 1
	);
}

export function addThisOne( shop: Shop ): Made {
	const [ product ] = plainProducts( shop );
	return (
		product && {
			page: 'storefront',
			prompt: {
				en: 'Add this one to my cart, and tell me the total.',
				zh_TW: '這個幫我放一個進購物車，再告訴我總額。',
			},
			startState: { cart: [], address: `{site}/?post_type=product&p=${ product.id }` },
			expectedCall: [
				{ functionName: 'get_product', optional: true, example: {} },
				{
					functionName: 'add_to_cart',
					arguments: { productId: product.id, quantity: ONE },
					result: { status: 'ok' },
				},
			],
			finalState: { cart: { items: [ { productId: product.id, quantity: 1 } ] } },
			answerFacts: [ TOTAL ],
		}
	);
}

export function addSeveral( shop: Shop ): Made {
	const [ first, second ] = plainProducts( shop );
	if ( ! first || ! second ) {
		return undefined;
	}
	const items = [
		{ productId: first.id, quantity: 1 },
		{ productId: second.id, quantity: 2 },
	];
	return {
		page: 'storefront',
		prompt: {
			en: `Put one "${ first.name }" and two "${ second.name }" in the cart together, and tell me the total.`,
			zh_TW: `我要一個「${ first.name }」和兩個「${ second.name }」，一起放進購物車，再告訴我總額。`,
		},
		startState: { cart: [] },
		expectedCall: [
			{ functionName: 'add_many_to_cart', example: { items }, result: { status: 'ok' } },
		],
		finalState: {
			cart: { itemCount: 3, items: { $allOf: items.map( ( item ) => ( { $some: item } ) ) } },
		},
		answerFacts: [ TOTAL ],
	};
}

export const chooseShipping = ( { shipping }: Shop ): Made =>
	shipping
		? {
				page: 'storefront',
				prompt: {
					en: `Have my cart sent by "${ shipping.rate }", and tell me the total.`,
					zh_TW: `購物車的東西用「${ shipping.rate }」寄，再告訴我總額。`,
				},
				startState: { cart: [ { productId: shipping.productId, quantity: 1 } ] },
				expectedCall: [
					{
						functionName: 'choose_shipping',
						example: { rate: shipping.rate },
						result: { status: 'ok' },
					},
				],
				finalState: { cart: { shippingMethod: { $contains: shipping.rate } } },
				answerFacts: [ TOTAL ],
			}
		: undefined;

export const askHowToPay = ( { paymentMethod }: Shop ): Made =>
	paymentMethod
		? {
				page: 'storefront',
				prompt: { en: 'How can I pay here?', zh_TW: '這間店可以怎麼付款？' },
				expectedCall: [
					{
						functionName: 'get_shop_info',
						result: { paymentMethods: { $some: paymentMethod } },
					},
				],
				finalState: { cart: 'unchanged' },
				// An agent may well translate the method's name.
				optionalFacts: [ { $mentions: paymentMethod } ],
			}
		: undefined;
