import type { SiteConfig } from '../../core/site';
import { withQuery } from '../tasks/start-address';

/** Sends a request to a route of the site's REST API with a guest's cookies. With a nonce, it is a POST. */
export type GuestRequest = (
	route: string,
	query?: Record< string, string >,
	nonce?: string
) => Promise< Response >;

/** Removes a guest's session, with any draft order. */
export async function endTrial( request: GuestRequest ): Promise< void > {
	const nonce = ( await request( 'wc/store/v1/cart' ) ).headers.get( 'Nonce' );
	await request( 'webmcp-lab/v1/check/end-trial', {}, nonce ?? '' );
}

/** The root holds `?rest_route=/` under plain permalinks. */
export function restAddress(
	{ restRoot, restQuery }: SiteConfig,
	home: string,
	route: string,
	query = {}
): string {
	const isPlain = restRoot.includes( 'rest_route=' );
	return withQuery( new URL( restRoot + ( isPlain ? '' : route ), home ).href, {
		...( isPlain && { rest_route: `/${ route }` } ),
		...restQuery,
		...query,
	} );
}
