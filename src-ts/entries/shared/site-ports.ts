import { createCartApi } from '../../adapters/cart/cart-api';
import { createCatalogApi } from '../../adapters/catalog-api';
import { openPage } from '../../adapters/open-page';
import { createPostsApi } from '../../adapters/posts-api';
import { createRest } from '../../adapters/rest';
import { tabMemory } from '../../adapters/tab-memory';
import type { Ports } from '../../core/ports';
import type { SiteConfig } from '../../core/site';

export const hasCart = ( { shop, cart = true }: SiteConfig ): boolean => shop === 'open' && cart;

/** The ports that only read. What the site lacks or keeps closed has no port, and so no tools. */
export function readPorts( config: SiteConfig ): Partial< Ports > {
	const rest = createRest( config.restRoot, config.restQuery );
	return {
		page: openPage,
		read: ( route, field, query ) => rest( route, field, { query } ),
		...( config.posts && { posts: createPostsApi( rest ) } ),
		...( config.shop === 'open' && { catalog: createCatalogApi( rest ) } ),
	};
}

/** Those and the cart, for a page that has no cart display of its own to refresh. */
export function sitePorts( config: SiteConfig ): Partial< Ports > {
	const { restRoot, restQuery } = config;
	return {
		...readPorts( config ),
		...( hasCart( config ) && {
			cart: createCartApi( createRest( restRoot, restQuery ), tabMemory( restRoot, 'cart' ) ),
		} ),
	};
}
