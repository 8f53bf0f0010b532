import type { TestSite } from './test-site';

export const permalinkOf = ( site: TestSite, id: number ): Promise< string > =>
	site.php( 'return get_permalink( $args );', id );

/** The request by which a tool asks a page. */
export const question = ( tool: string, args: object = {}, surface = 'storefront' ) => ( {
	method: 'POST',
	headers: { 'X-WebMCP-Surface': surface, 'Content-Type': 'application/json' },
	body: JSON.stringify( { tool, args } ),
} );

/** Asks as a guest with no cookies. Undefined if the page was served in place of a reply. */
export async function askPage(
	site: TestSite,
	address: string,
	...asked: Parameters< typeof question >
) {
	const response = await fetch( new URL( address, site.url ), question( ...asked ) );
	const isReply = response.headers.get( 'Content-Type' )?.includes( 'json' );
	return isReply ? ( await response.json() ).webmcp : undefined;
}
