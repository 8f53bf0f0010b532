import { createCartApi } from '../../adapters/cart/cart-api';
import { openPage } from '../../adapters/open-page';
import { createPages, type Pages } from '../../adapters/pages';
import { createRest } from '../../adapters/rest';
import { tabMemory } from '../../adapters/tab-memory';
import type { Ports } from '../../core/ports';
import type { SiteConfig } from '../../core/site';

export const hasCart = ( { shop, cart = true }: SiteConfig ): boolean => shop === 'open' && cart;

/** The ports that only read. What the site lacks or keeps closed has no port, and so no tools. */
export const readPorts = ( config: SiteConfig, { ask }: Pages ): Partial< Ports > => ( {
	page: openPage,
	ask,
	...( config.posts && { posts: true } ),
	...( config.shop === 'open' && { catalog: true } ),
} );

/** Those and the cart, for a page that has no cart display of its own to refresh. */
export function sitePorts( config: SiteConfig ): Partial< Ports > {
	const pages = createPages( config );
	return {
		...readPorts( config, pages ),
		...( hasCart( config ) && {
			cart: createCartApi(
				createRest( config ),
				pages,
				tabMemory( config.restRoot, 'cart' )
			),
		} ),
	};
}
