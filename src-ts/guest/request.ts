import type { SiteConfig } from '../core/site';
import { restAddress, type GuestRequest } from '../evals/rounds/guest-request';
import type { Guest } from './guest';

export const restAsGuest =
	( guest: Guest, site: SiteConfig ): GuestRequest =>
	( route, query, nonce ) =>
		guest.fetch( restAddress( site, location.href, route, query ), {
			method: nonce === undefined ? 'GET' : 'POST',
			headers: { Nonce: nonce ?? '' },
		} );
