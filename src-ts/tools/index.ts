import { addToCart } from './add-to-cart';
import { applyCoupon } from './apply-coupon';
import { estimateShipping } from './estimate-shipping';
import { getCart } from './get-cart';
import { getPost } from './get-post';
import { getProduct } from './get-product';
import { getNavigationTargets } from './get-navigation-targets';
import { listCategories } from './list-categories';
import { navigateToSection } from './navigate-to-section';
import { openProduct } from './open-product';
import { prepareCheckout } from './prepare-checkout';
import { prepareContactMessage } from './prepare-contact-message';
import { removeCoupon } from './remove-coupon';
import { removeFromCart } from './remove-from-cart';
import { searchPosts } from './search-posts';
import { searchProducts } from './search-products';
import { updateCartItem } from './update-cart-item';

export const SHOP_TOOLS = [ searchProducts, getProduct, addToCart, getCart, prepareCheckout ];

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
export const STOREFRONT_TOOLS = [
	...LAB_TOOLS,
	...NAVIGATION_TOOLS,
	applyCoupon,
	removeCoupon,
	estimateShipping,
	listCategories,
	openProduct,
];
