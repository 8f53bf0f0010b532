export { getPost } from './get-post';
export { getProduct } from './get-product';
export { openProduct } from './open-product';
