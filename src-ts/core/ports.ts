import type { CartPort } from './cart';
import type { CatalogPort } from './catalog';
import type { ContactPort } from './contact';
import type { NavigationPort } from './navigation';
import type { PagePort } from './page';
import type { PostsPort } from './posts';

/** All that tools can reach. None can send a message, place an order or pay. */
export interface Ports {
	/** Reads a route of the site. A tool reaches its own through `fetchAnswer`. */
	read: < Reply >( route: string, field: string, query: object ) => Promise< Reply >;
	posts: PostsPort;
	catalog: CatalogPort;
	cart: CartPort;
	contact: ContactPort;
	navigation: NavigationPort;
	page: PagePort;
}
