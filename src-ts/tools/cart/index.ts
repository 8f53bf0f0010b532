export { addToCart } from './add-to-cart';
export { addManyToCart } from './add-many-to-cart';
export { getCart } from './get-cart';
export { updateCartItem } from './update-cart-item';
export { removeFromCart } from './remove-from-cart';
export { applyCoupon } from './apply-coupon';
export { removeCoupon } from './remove-coupon';
