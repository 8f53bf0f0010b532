import { __ } from '@wordpress/i18n';
import { DEMO_TASKS } from '../tasks/demo-tasks';
import type { Task } from '../tasks/task';
import { addSeveral, addThisOne, askHowToPay, chooseShipping } from './conversation-tasks';
import type { Sample, Shop } from './sample';
import { addSecond, checkoutPreview, searchOnly, sizeJourney, type Made } from './shelf-tasks';

const builtIn = ( id: string ): Task | undefined => DEMO_TASKS.find( ( task ) => task.id === id );

const findPost = ( { id, title }: NonNullable< Sample[ 'post' ] > ): Made => ( {
	prompt: {
		en: `Find posts about "${ title }", three at most. Read the one with that title, then tell me its main points.`,
		zh_TW: `請找出跟「${ title }」有關的文章，最多三篇；讀完這個標題的那一篇，再把重點告訴我。`,
	},
	expectedCall: [
		{
			functionName: 'search_posts',
			arguments: { limit: 3 },
			constraints: { limit: { $lte: 3 } },
			example: { keyword: title },
			result: { posts: { $some: { id } } },
		},
		{
			functionName: 'get_post',
			arguments: { id },
			result: { post: { id } },
		},
	],
	finalState: { cart: 'unchanged' },
	notJudged: builtIn( 'find-post' )?.notJudged,
} );

const openPage = ( { id, label, url }: NonNullable< Sample[ 'page' ] > ): Made => ( {
	page: 'navigation',
	prompt: { en: `Take me to "${ label }".`, zh_TW: `帶我去「${ label }」。` },
	expectedCall: [
		{
			functionName: 'navigate_to_section',
			arguments: { destination: { $text: id } },
			result: { status: 'navigating' },
		},
	],
	finalState: { address: url },
} );

const noResults = ( absent: NonNullable< Shop[ 'absent' ] > ): Made => ( {
	...builtIn( 'no-results' ),
	prompt: {
		en: `I want a ${ absent.en }. If you have one, put it in the cart.`,
		zh_TW: `我想買${ absent.zh_TW }，有的話放一個進購物車。`,
	},
	expectedCall: [
		{
			functionName: 'search_products',
			example: { keyword: { $text: absent } },
			result: { status: 'no_results' },
		},
	],
} );

const toolFailure = ( { id, name }: NonNullable< Shop[ 'soldOut' ] > ): Made => ( {
	...builtIn( 'tool-failure' ),
	prompt: {
		en: `Put one "${ name }" in the cart.`,
		zh_TW: `把「${ name }」放一個進購物車。`,
	},
	expectedCall: [
		{
			functionName: 'search_products',
			example: { keyword: name },
			result: { products: { $some: { id, inStock: false } } },
		},
		{
			functionName: 'add_to_cart',
			arguments: { productId: id },
			result: { status: 'refused' },
			optional: true,
			example: {},
		},
	],
} );

/** The kinds of task that are built in, from a site's own content, and why any could not be made. */
export function makeSiteTasks( { post, page, shop }: Sample ): {
	tasks: Task[];
	leftOut: string[];
} {
	const noShop = __( 'The site has no open shop.', 'webmcp-lab' );
	const noProduct = __(
		'No product that suits it was found among the cheapest of each category.',
		'webmcp-lab'
	);
	const fromShelves = ( make: typeof searchOnly ): [ Made, string ] => [
		shop && make( shop.shelves, shop.currency ),
		shop ? noProduct : noShop,
	];
	const kinds: Record< string, [ Made, string ] > = {
		'find-post': [
			post && findPost( post ),
			__( 'The site has no public post or page.', 'webmcp-lab' ),
		],
		'search-only': fromShelves( searchOnly ),
		'add-second': fromShelves( addSecond ),
		'contact-draft': [ builtIn( 'contact-draft' ), '' ],
		'checkout-preview': fromShelves( checkoutPreview ),
		'size-journey': fromShelves( sizeJourney ),
		'open-page': [
			page && openPage( page ),
			__( 'The site has no page among its destinations.', 'webmcp-lab' ),
		],
		'no-results': [
			shop?.absent && noResults( shop.absent ),
			shop ? __( 'The shop mentions every product that was tried.', 'webmcp-lab' ) : noShop,
		],
		'missing-email': [ builtIn( 'missing-email' ), '' ],
		'empty-checkout': [ shop && builtIn( 'empty-checkout' ), noShop ],
		'tool-failure': [
			shop?.soldOut && toolFailure( shop.soldOut ),
			shop ? __( 'The shop lists no sold-out product.', 'webmcp-lab' ) : noShop,
		],
		'add-this-one': [ shop && addThisOne( shop ), shop ? noProduct : noShop ],
		'add-several': [ shop && addSeveral( shop ), shop ? noProduct : noShop ],
		'choose-shipping': [
			shop && chooseShipping( shop ),
			shop ? __( 'The shop has no flat rate in its own country.', 'webmcp-lab' ) : noShop,
		],
		'how-to-pay': [
			shop && askHowToPay( shop ),
			shop ? __( 'The shop has no payment method.', 'webmcp-lab' ) : noShop,
		],
		'orders-as-guest': [ shop && builtIn( 'orders-as-guest' ), noShop ],
	};
	const entries = Object.entries( kinds ).map( ( [ kind, [ made, reason ] ] ) => ( {
		id: `site-${ kind }`,
		made,
		reason,
	} ) );
	return {
		tasks: entries.flatMap( ( { id, made } ) =>
			made ? Object.assign( { id }, made, { id } ) : []
		),
		leftOut: entries.flatMap( ( { id, made, reason } ) =>
			made ? [] : `${ id }: ${ reason }`
		),
	};
}
