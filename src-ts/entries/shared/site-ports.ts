import { createCartApi } from '../../adapters/cart/cart-api';
import type { StoreCart } from '../../adapters/cart/store-cart';
import { createCatalogApi } from '../../adapters/catalog-api';
import { openPage } from '../../adapters/open-page';
import { createPostsApi } from '../../adapters/posts-api';
import { createRest } from '../../adapters/rest';
import { tabMemory } from '../../adapters/tab-memory';
import type { Ports } from '../../core/ports';
import type { SiteConfig } from '../../core/site';

/** The ports that reach the server. What the site lacks or keeps closed has no port, and so no tools. */
export function sitePorts(
	config: SiteConfig,
	afterCartWrite?: ( store: StoreCart ) => void | Promise< void >
): Partial< Ports > {
	const rest = createRest( config.restRoot, config.restQuery );
	return {
		page: openPage,
		read: ( route, field, query ) => rest( route, field, { query } ),
		...( config.posts && { posts: createPostsApi( rest ) } ),
		...( config.shop === 'open' && {
			catalog: createCatalogApi( rest ),
			cart: createCartApi( rest, tabMemory( config.restRoot, 'cart' ), afterCartWrite ),
		} ),
	};
}
