import type { Memory } from '../core/memory';
import type { AskPage } from '../core/page';
import { ToolFailure, type Failure } from '../core/results';
import type { SiteConfig } from '../core/site';
import { choicesInAddress, send, siteHeaders, toFailure, withQuery } from './rest';
import { markWordBoundaries } from './word-boundaries';

const MOST_REQUESTS = 6;
const MOST_QUOTES = 20;

const LOGIN_FIRST = {
	status: 'refused',
	code: 'restricted',
	error: 'The shopper must log in to see url.',
	retryable: false,
} as const;

/** From includes/Answers/Collector.php. */
interface Reply {
	answer?: { addresses?: object; pass?: string; quote?: Quote; signedTotal?: string };
	failure?: Failure;
	/** The same page under another name. */
	redirect?: string;
	/** Where the page is, if it was not shown here. */
	address?: string;
}

/** From includes/Shop/Catalog/Quote.php. */
export interface Quote {
	ids: number[];
	signed: string;
}

export interface Pages {
	ask: AskPage;
	/** Where pages were found: by a post's id, by a pasted address, or by their kind. */
	addresses: Record< string, string | undefined >;
	/** By product id. A pass lets an add go ahead without another read. */
	passes: Map< number, { pass: string; time: number } >;
	/** The latest prices that the tools gave, for an add to be compared with. */
	quotes?: Memory< Quote[] >;
	/** The latest preview, for an order to be compared with. */
	total?: string;
	/** The Store API's, as the site last gave it. */
	nonce?: string | null;
}

/**
 * Asks the site's own pages. What it learns lasts as long as the open page, since another language or currency may
 * have other addresses.
 */
export function createPages( site: SiteConfig, fetcher?: typeof fetch ): Pages {
	// A page's address has its language already.
	const { webmcp_locale: locale, lang, ...siteQuery } = site.restQuery ?? {};
	const addresses: Pages[ 'addresses' ] = Object.assign( Object.create( null ), site.pages );
	const passes: Pages[ 'passes' ] = new Map();

	function here( address: string, query: object = {} ): string {
		const { pathname, search } = new URL( address, location.href );
		return withQuery( new URL( location.origin + pathname + search ), query ).href;
	}

	async function post( url: string, body: object ): Promise< Reply > {
		let moved: Response | undefined;
		try {
			const request = {
				// No page cache answers or keeps a POST.
				body: { ...body, locale },
				isRead: true,
				headers: siteHeaders( site ),
				onResponse( response: Response ) {
					moved = response.redirected ? response : undefined;
					pages.nonce = response.headers.get( 'Nonce' );
				},
			};
			return ( await send< { webmcp: Reply } >( url, 'webmcp', request, fetcher ) ).webmcp;
		} catch ( error ) {
			const failure = { ...( error as ToolFailure ).result, url };
			// Something in front of the plugin redirected, and the browser followed with a GET.
			return moved?.url.includes( 'wp-login.php' )
				? { failure: { ...failure, ...LOGIN_FIRST } }
				: { failure, redirect: moved?.url };
		}
	}

	async function ask(
		tool: string,
		page: string,
		given: Record< string, unknown >
	): Promise< unknown > {
		const args = {
			...given,
			...( given.keyword ? { keyword: markWordBoundaries( String( given.keyword ) ) } : {} ),
		};
		const key = String( given.productId || given.id || given.url || page );
		const query = { ...choicesInAddress(), ...siteQuery };
		const asked = new Set< string >();
		const productId = Number( given.member ?? given.productId );
		passes.delete( productId );

		const known = addresses[ key ];
		let reply: Reply = known
			? { address: known }
			: await post( here( site.pages.home, query ), { tool, args, locate: true } );
		for ( let hops = 0; hops < MOST_REQUESTS; hops++ ) {
			const { redirect, address } = reply;
			const url = [ redirect && here( redirect ), address && here( address, query ) ].find(
				( next ) => next && ! asked.has( next )
			);
			if ( ! url ) {
				break;
			}
			asked.add( url );
			reply = await post( url, { tool, args } );
			addresses[ key ] = reply.answer ? url : addresses[ key ];
		}
		// A language plugin may link to a page under a language that it does not have.
		if ( known && /^(post|product)_not_found/.test( String( reply.failure?.code ) ) ) {
			delete addresses[ key ];
			return ask( tool, page, given );
		}
		if ( ! reply.answer ) {
			throw toFailure( reply.failure as Failure );
		}

		const { addresses: found, pass, quote, signedTotal, ...answer } = reply.answer;
		pages.total = signedTotal ?? pages.total;
		if ( quote ) {
			pages.quotes?.write(
				[ ...( pages.quotes.read() ?? [] ), quote ].slice( -MOST_QUOTES )
			);
		}
		Object.assign( addresses, { ...found, ...addresses } );
		if ( pass ) {
			passes.set( Object( answer ).product?.id ?? productId, { pass, time: Date.now() } );
		}
		return answer;
	}

	const pages: Pages = { ask: ask as AskPage, addresses, passes };
	return pages;
}
