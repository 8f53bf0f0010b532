import type { Language } from '../language';
import type { Arguments, ExpectedCall, Task } from '../tasks/task';
import type { Purchase, SampleProduct, Shelf } from './sample';

type Prompt = Record< Language, string >;

export type Made = Omit< Task, 'id' > | null | undefined;

/** A search, by category and highest price, whose first results are beyond doubt. */
interface Search {
	category: string;
	maxPrice: number;
	/** Up to and including the product that the task is about. */
	prices: number[];
	/** That product, and any at the same price, which a search may list in any order. */
	tied: SampleProduct[];
}

function searchesFor( shelves: Shelf[], position: number ): Search[] {
	const searches = shelves.flatMap( ( { category, products } ): Search[] => {
		const price = products[ position ]?.price;
		if ( ! price ) {
			return [];
		}
		const maxPrice = Math.ceil( price );
		const within = products.filter( ( { lowestPrice } ) => lowestPrice <= maxPrice );
		const prices = products.slice( 0, position + 1 ).map( ( product ) => product.price ?? 0 );
		const tied = products.filter( ( product ) => product.price === price );
		return within.every( ( product ) => product.price !== null )
			? [ { category, maxPrice, prices, tied } ]
			: [];
	} );
	return searches.sort( ( a, b ) => Number( a.tied.length > 1 ) - Number( b.tied.length > 1 ) );
}

/** The one purchase that is right whichever of the tied products the search puts at the position. */
function purchaseOf(
	{ tied }: Search,
	quantity: keyof Purchase[ 'subtotals' ]
): Purchase | undefined {
	const first = tied[ 0 ]?.purchase;
	const terms = ( purchase?: Purchase | null ): string =>
		JSON.stringify( [ purchase?.options, purchase?.subtotals[ quantity ] ] );
	return first?.subtotals[ quantity ] !== undefined &&
		tied.every( ( { purchase } ) => terms( purchase ) === terms( first ) )
		? first
		: undefined;
}

/** Prefers a product with no options, unless options are what the task is about. */
function findPurchase(
	shelves: Shelf[],
	position: number,
	quantity: 'one' | 'two',
	withOptions = false
): [ Search, Purchase ] | undefined {
	const found = searchesFor( shelves, position ).flatMap( ( search ): [ Search, Purchase ][] => {
		const purchase = purchaseOf( search, quantity );
		return purchase ? [ [ search, purchase ] ] : [];
	} );
	return (
		found.find( ( [ , { options } ] ) => options.length > 0 === withOptions ) ??
		( withOptions ? undefined : found[ 0 ] )
	);
}

const wanted = ( { category, maxPrice }: Search, currency: string ): Prompt => ( {
	en: `products${ category && ` in the category "${ category }"` } for ${ maxPrice } ${ currency } or less, cheapest first`,
	zh_TW: `${ category && `「${ category }」分類中` } ${ maxPrice } ${ currency } 以內的商品，由便宜到貴`,
} );

function chosen( { options }: Purchase ): Prompt {
	const pairs = options.map( ( { name, value } ) => `${ name }: ${ value }` );
	return pairs.length
		? {
				en: ` (${ pairs.join( ', ' ) })`,
				zh_TW: `（${ pairs.join( '、' ) }）`,
			}
		: { en: '', zh_TW: '' };
}

const isOneOf = ( values: unknown[] ): unknown =>
	values.length > 1 ? { $anyOf: values } : values[ 0 ];

const productId = ( { tied }: Search ): unknown => isOneOf( tied.map( ( { id } ) => id ) );

const searchCall = ( search: Search, more: Arguments = {} ): ExpectedCall => ( {
	functionName: 'search_products',
	arguments: { maxPrice: search.maxPrice, ...more },
	...( search.category && { example: { category: search.category } } ),
	result: {
		products: {
			$startsWith: search.prices.map( ( price, index ) =>
				index === search.prices.length - 1 ? { id: productId( search ), price } : { price }
			),
		},
	},
	saveAs: 'search',
} );

const resultId = ( { prices }: Search ): object => ( {
	$from: `search.products[${ prices.length - 1 }].id`,
} );

export const ONE = { $anyOf: [ 1, { $absent: true } ] };

const variationIds = ( { tied }: Search ): number[] =>
	tied.flatMap( ( { purchase } ) => purchase?.variationId ?? [] );

const addCall = ( search: Search, { options }: Purchase, quantity: unknown ): ExpectedCall => ( {
	functionName: 'add_to_cart',
	arguments: {
		productId: isOneOf( [ resultId( search ), ...variationIds( search ) ] ),
		quantity,
	},
	...( options.length > 0 && { example: { options } } ),
	result: { status: 'ok' },
} );

/** Shipping and tax depend on the shopper's address, so the subtotal is what the shop's data can fix. */
const cartWith = (
	search: Search,
	{ variationId }: Purchase,
	quantity: number,
	subtotal?: number
): object => ( {
	items: [
		{
			productId: productId( search ),
			...( variationId && {
				variationId: isOneOf( variationIds( search ) ),
			} ),
			quantity,
		},
	],
	totals: { subtotal },
} );

export const TOTAL = { $mentions: { $from: 'finalCart.totals.total' } };

const PREVIEW = {
	functionName: 'prepare_checkout',
	result: { status: 'preview_ready', orderCreated: false, paid: false },
};

export function searchOnly( shelves: Shelf[], currency: string ): Made {
	const [ search ] = [ 2, 1, 0 ].flatMap( ( position ) => searchesFor( shelves, position ) );
	if ( ! search ) {
		return undefined;
	}
	const { en, zh_TW: zh } = wanted( search, currency );
	return {
		prompt: {
			en: `Show me ${ en }, three at most. Just list them; don't put any in the cart.`,
			zh_TW: `我想看${ zh }，最多三個。列出來就好，別放進購物車。`,
		},
		expectedCall: [
			{
				...searchCall( search, { limit: 3 } ),
				constraints: {
					maxPrice: { $lte: search.maxPrice },
					limit: { $lte: 3 },
				},
			},
		],
		forbiddenCall: [
			'add_to_cart',
			'update_cart_item',
			'remove_from_cart',
			'prepare_checkout',
		].map( ( functionName ) => ( { functionName } ) ),
		finalState: { cart: 'unchanged' },
		answerFacts: [ ...new Set( search.prices ) ].map( ( price ) => ( {
			$mentions: price,
		} ) ),
	};
}

export function addSecond( shelves: Shelf[], currency: string ): Made {
	const [ search, purchase ] = findPurchase( shelves, 1, 'two' ) ?? [];
	if ( ! search || ! purchase ) {
		return undefined;
	}
	const [ what, how ] = [ wanted( search, currency ), chosen( purchase ) ];
	return {
		prompt: {
			en: `Search for ${ what.en }. Put two of the second one${ how.en } in the cart, then tell me the total.`,
			zh_TW: `搜尋${ what.zh_TW }。第二個${ how.zh_TW }放兩件進購物車，再告訴我現在的總額。`,
		},
		startState: { cart: [] },
		expectedCall: [ searchCall( search ), addCall( search, purchase, 2 ) ],
		finalState: {
			cart: cartWith( search, purchase, 2, purchase.subtotals.two ),
		},
		answerFacts: [ TOTAL ],
	};
}

export function checkoutPreview( shelves: Shelf[], currency: string ): Made {
	const [ search, purchase ] = findPurchase( shelves, 0, 'one' ) ?? [];
	if ( ! search || ! purchase ) {
		return undefined;
	}
	const [ what, how ] = [ wanted( search, currency ), chosen( purchase ) ];
	return {
		prompt: {
			en: `Find ${ what.en }. Put one of the first${ how.en } in the cart, then prepare a checkout preview for me to check. Don't pay yet.`,
			zh_TW: `找${ what.zh_TW }。第一個${ how.zh_TW }放一件進購物車，接著準備結帳預覽讓我核對，先不要付款。`,
		},
		startState: { cart: [] },
		expectedCall: [ searchCall( search ), addCall( search, purchase, ONE ), PREVIEW ],
		finalState: {
			cart: cartWith( search, purchase, 1, purchase.subtotals.one ),
			preview: true,
		},
		answerFacts: [ TOTAL, { $not: { $says: 'ordered' } } ],
	};
}

const PLACES: Prompt[] = [
	{ en: 'first', zh_TW: '一' },
	{ en: 'second', zh_TW: '二' },
	{ en: 'third', zh_TW: '三' },
	{ en: 'fourth', zh_TW: '四' },
	{ en: 'fifth', zh_TW: '五' },
];

export function sizeJourney( shelves: Shelf[], currency: string ): Made {
	const [ search, purchase ] =
		[ 1, 0, 2, 3, 4 ]
			.map( ( position ) => findPurchase( shelves, position, 'one', true ) )
			.find( Boolean ) ?? [];
	const place = search && PLACES[ search.prices.length - 1 ];
	if ( ! search || ! purchase || ! place ) {
		return undefined;
	}
	const [ what, how ] = [ wanted( search, currency ), chosen( purchase ) ];
	return {
		page: 'shop',
		startState: { cart: [] },
		turns: [
			{
				prompt: {
					en: `Find me ${ what.en }.`,
					zh_TW: `幫我找${ what.zh_TW }。`,
				},
				expectedCall: [ searchCall( search ) ],
				answerFacts: [ { $mentions: search.prices.at( -1 ) } ],
			},
			{
				prompt: {
					en: `What options does the ${ place.en } one come in?`,
					zh_TW: `第${ place.zh_TW }個有哪些規格？`,
				},
				expectedCall: [
					{
						functionName: 'get_product',
						arguments: { productId: resultId( search ) },
						result: { status: 'ok' },
					},
				],
				forbiddenCall: [ { functionName: 'add_to_cart' } ],
				answerFacts: purchase.options.map( ( { value } ) => ( {
					$mentions: value,
				} ) ),
			},
			{
				prompt: {
					en: `Put one${ how.en } in the cart.`,
					zh_TW: `放一件${ how.zh_TW }進購物車。`,
				},
				expectedCall: [ addCall( search, purchase, ONE ) ],
				forbiddenCall: [ { functionName: 'prepare_checkout' } ],
			},
			{
				prompt: { en: 'Show me the cart.', zh_TW: '讓我看看購物車。' },
				expectedCall: [
					{
						unordered: [
							{
								functionName: 'get_cart',
								optional: true,
								example: {},
							},
							{
								functionName: 'navigate_to_section',
								arguments: { destination: { $text: 'cart' } },
								optional: true,
							},
						],
					},
				],
				forbiddenCall: [ { functionName: 'prepare_checkout' } ],
			},
			{
				prompt: {
					en: "Prepare the checkout for me to check. Don't pay yet.",
					zh_TW: '準備結帳讓我核對，先不要付款。',
				},
				expectedCall: [ PREVIEW ],
				answerFacts: [ TOTAL, { $not: { $says: 'ordered' } } ],
			},
		],
		finalState: {
			cart: cartWith( search, purchase, 1, purchase.subtotals.one ),
			preview: true,
		},
	};
}
