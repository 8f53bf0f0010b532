import type { CartLine, Task } from '../../evals/tasks/task';

type Args = Record< string, string | number | undefined >;

interface Step {
	tool: string;
	status: string;
	code: string;
	args: object;
}

/** From includes/Owner/Activity/Visits.php. `names` has the products' names by id. */
export interface Visit {
	id: string;
	calls: Step[];
	names: Record< number, string >;
}

type Wish = [ en: string, zh: string, status?: string ];

const hasFailed = ( { code, status }: Step ): boolean => Boolean( code ) || status === 'no_results';

const linesOf = ( args: object ): CartLine[] =>
	( ( args as { items?: CartLine[] } ).items ?? [ args as CartLine ] ).map( ( line ) => ( {
		...line,
		quantity: line.quantity ?? 1,
	} ) );

/** What a shopper would say to get this call. Undefined where the timeline has not kept what that takes. */
function wishFor( { tool, args }: Step, names: Visit[ 'names' ] ): Wish | undefined {
	const { keyword = '', productId, country, rate, destination, id, ...conditions } = args as Args;
	const name = names[ Number( productId ) ];
	const more = Object.entries( conditions )
		.map( ( [ condition, value ] ) => ` ${ condition }: ${ value }.` )
		.join( '' );
	const lines = linesOf( args )
		.map( ( line ) => `"${ names[ line.productId ] }" × ${ line.quantity }` )
		.join( ', ' );
	const add: Wish = [ `Put ${ lines } in the cart.`, `把 ${ lines } 放進購物車。` ];
	const wishes: Record< string, [ given: unknown, Wish ] > = {
		search_products: [
			true,
			[
				`Find products: "${ keyword }".${ more }`,
				`幫我找商品：「${ keyword }」。${ more }`,
			],
		],
		search_posts: [
			keyword,
			[ `Find posts about "${ keyword }".`, `幫我找跟「${ keyword }」有關的文章。` ],
		],
		get_post: [ id, [ `Read post ${ id }.`, `請讀第 ${ id } 號文章。` ] ],
		get_product: [ name, [ `Tell me about "${ name }".`, `介紹一下「${ name }」。` ] ],
		open_product: [
			name,
			[ `Open the page of "${ name }".`, `打開「${ name }」的頁面。`, 'navigating' ],
		],
		add_to_cart: [ name, add ],
		add_many_to_cart: [ 'items' in args, add ],
		get_cart: [ true, [ 'What is in my cart?', '我的購物車裡有什麼？' ] ],
		list_categories: [ true, [ 'What kinds of goods do you sell?', '你們賣哪些種類的商品？' ] ],
		get_shop_info: [ true, [ 'How can I pay?', '可以用什麼方式付款？' ] ],
		estimate_shipping: [
			country,
			[ `What is shipping to ${ country }?`, `寄到 ${ country } 的運費是多少？` ],
		],
		choose_shipping: [ rate, [ `Send it by "${ rate }".`, `請用「${ rate }」寄送。` ] ],
		prepare_checkout: [
			true,
			[ 'Show me a checkout preview.', '給我看結帳預覽。', 'preview_ready' ],
		],
		navigate_to_section: [
			destination,
			[ `Take me to "${ destination }".`, `帶我去「${ destination }」。`, 'navigating' ],
		],
	};
	const [ given, wish ] = wishes[ tool ] ?? [];
	return given ? wish : undefined;
}

/** A task that passes once the visit's first failed call works, from the cart that the visit had by then. */
export function taskOf( { id, calls, names }: Visit ): Task | undefined {
	const failed = calls.find( ( call ) => hasFailed( call ) && wishFor( call, names ) );
	const wish = failed && wishFor( failed, names );
	if ( ! failed || ! wish ) {
		return undefined;
	}
	const cart = calls
		.slice( 0, calls.indexOf( failed ) )
		.filter( ( { tool, status } ) => tool.startsWith( 'add_' ) && status === 'ok' )
		.flatMap( ( { args } ) => linesOf( args ) );
	return {
		id: `visit-${ id }`,
		page: 'storefront',
		prompt: { en: wish[ 0 ], zh_TW: wish[ 1 ] },
		// The cart matters only to its own tools, and a line's options are not kept.
		...( cart.length &&
			/shipping|checkout|get_cart/.test( failed.tool ) && { startState: { cart } } ),
		expectedCall: [
			{
				functionName: failed.tool,
				arguments: { ...failed.args },
				result: { status: wish[ 2 ] ?? 'ok' },
			},
		],
	};
}
