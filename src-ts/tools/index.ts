import * as cart from './cart';
import * as checkout from './checkout';
import * as details from './details';
import * as page from './page';
import * as search from './search';

export const SHOP_TOOLS = [
	search.searchProducts,
	details.getProduct,
	cart.addToCart,
	cart.getCart,
	checkout.prepareCheckout,
];

export const LAB_TOOLS = [
	search.searchPosts,
	details.getPost,
	page.prepareContactMessage,
	search.searchProducts,
	details.getProduct,
	cart.addToCart,
	cart.getCart,
	cart.updateCartItem,
	cart.removeFromCart,
	checkout.prepareCheckout,
];

export const NAVIGATION_TOOLS = [ page.navigateToSection, page.getNavigationTargets ];

/** Every built-in tool: whatever the folders' index files export. */
export const STOREFRONT_TOOLS = [
	...new Set( [
		...LAB_TOOLS,
		...[ page, search, details, cart, checkout ].flatMap( ( folder ) =>
			Object.values( folder )
		),
	] ),
];
