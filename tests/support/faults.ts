import type { Page, Route } from '@playwright/test';

export const WRITES = /webmcp=write/;

/** Hands the next write to this fault, and lets later ones through. */
export const onNextWrite = ( page: Page, fault: ( route: Route ) => unknown ) =>
	page.route( WRITES, fault, { times: 1 } );

/** Ways for a write to go wrong between the browser and the shop. */
export const FAULTS = {
	'a lost request': ( route: Route ) => route.abort(),

	async 'a lost reply'( route: Route ) {
		await route.fetch();
		await route.abort();
	},

	async 'an error page in place of the reply'( route: Route ) {
		await route.fetch();
		await route.fulfill( {
			status: 502,
			contentType: 'text/html',
			body: '<h1>Bad gateway</h1>',
		} );
	},

	async 'a request delivered twice at once'( route: Route ) {
		const [ response ] = await Promise.all( [ route.fetch(), route.fetch() ] );
		await route.fulfill( { response } );
	},

	'an expired nonce': ( route: Route ) =>
		route.continue( {
			headers: { ...route.request().headers(), nonce: 'expired' },
		} ),
};
