export { searchPosts } from './search-posts';
export { searchProducts } from './search-products';
export { listCategories } from './list-categories';
