import type { CartPort } from './cart';
import type { ContactPort } from './contact';
import type { NavigationPort } from './navigation';
import type { AskPage, PagePort } from './page';

/** All that tools can reach. None can send a message, place an order or pay. */
export interface Ports {
	/** A tool asks its own page through `fetchAnswer`. */
	ask: AskPage;
	/** These two say that the site, and its shop, are open. */
	posts: true;
	catalog: true;
	cart: CartPort;
	contact: ContactPort;
	navigation: NavigationPort;
	page: PagePort;
}
