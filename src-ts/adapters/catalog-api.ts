import type { CatalogPort } from '../core/catalog';
import type { Rest } from './rest';
import { markWordBoundaries } from './word-boundaries';

const PRODUCTS = 'wc/store/v1/webmcp-lab/products';

export const createCatalogApi = ( rest: Rest ): CatalogPort => ( {
	search: ( query ) =>
		rest( PRODUCTS, 'products', {
			query: {
				...query,
				keyword: query.keyword && markWordBoundaries( query.keyword ),
			},
		} ),
	categories: async () =>
		( await rest< { categories: [] } >( 'wc/store/v1/webmcp-lab/categories', 'categories' ) )
			.categories,
	product: ( id, variationId ) =>
		rest( `${ PRODUCTS }/${ id }`, 'product', {
			query: { url: variationId && `?variation_id=${ variationId }` },
		} ),
} );
