import { toCart } from '../../adapters/cart/store-cart';
import { languageOf } from '../../evals/language';
import type { Driver } from '../../evals/rounds/driver';
import { createGuest } from '../../guest/guest';
import { openPage } from '../../guest/page';
import { restAsGuest } from '../../guest/request';
import { adminSite } from '../config';

/** Each guest's tabs are frames in this screen. They find the shop live, whatever its settings say. */
export function frameDriver(): Driver {
	const site = adminSite();
	return {
		url: site.homeUrl,
		mode: 'lab',
		config: { ...site, shop: site.shop === 'missing' ? site.shop : 'open' },
		language: languageOf( site.locale ),
		browser: navigator.userAgent,
		toCart,
		async newGuest() {
			const guest = createGuest( { preview: 'live' } );
			const closing = new AbortController();
			return {
				async open( address ) {
					const page = await openPage( guest, address, {
						isFresh: true,
						signal: closing.signal,
					} );
					return {
						tools: async () => page.tools(),
						execute: ( tool, args ) => page.call( tool, args ),
						waitForTools: page.waitForTools,
						navigations: () => page.navigations,
						look: async ( look ) => look( page.window.document ),
						address: () => page.leftFor ?? page.window.location.href,
						via: () => page.transport(),
						close: page.close,
					};
				},
				request: restAsGuest( guest, site ),
				closeTabs: async () => closing.abort(),
			};
		},
	};
}
