export { prepareCheckout } from './prepare-checkout';
export { estimateShipping } from './estimate-shipping';
export { chooseShipping } from './choose-shipping';
export { getShopInfo } from './get-shop-info';
export { getOrders } from './get-orders';
