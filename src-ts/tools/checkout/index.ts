export { prepareCheckout } from './prepare-checkout';
export { estimateShipping } from './estimate-shipping';
