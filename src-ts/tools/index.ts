import { addToCart } from './add-to-cart';
import { getCart } from './get-cart';
import { getPost } from './get-post';
import { getProduct } from './get-product';
import { getNavigationTargets } from './get-navigation-targets';
import { navigateToSection } from './navigate-to-section';
import { prepareCheckout } from './prepare-checkout';
import { prepareContactMessage } from './prepare-contact-message';
import { removeFromCart } from './remove-from-cart';
import { searchPosts } from './search-posts';
import { searchProducts } from './search-products';
import { updateCartItem } from './update-cart-item';

export const SHOP_TOOLS = [
	searchProducts,
	getProduct,
	addToCart,
	getCart,
	prepareCheckout,
];

export const LAB_TOOLS = [
	searchPosts,
	getPost,
	prepareContactMessage,
	searchProducts,
	getProduct,
	addToCart,
	getCart,
	updateCartItem,
	removeFromCart,
	prepareCheckout,
];

export const NAVIGATION_TOOLS = [ navigateToSection, getNavigationTargets ];

/** Every built-in tool. */
export const STOREFRONT_TOOLS = [ ...LAB_TOOLS, ...NAVIGATION_TOOLS ];
