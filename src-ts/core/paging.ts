import { invalid } from './validate';

/** Chrome's advice for the length of one result, in characters. */
export const RESULT_BUDGET = 1500;

/** Splits text into pages that join to give it back, and never cuts a character in two. */
export function splitText( text: string, size: number ): string[] {
	const pages: string[] = [];
	let start = 0;
	do {
		const splitsPair = ( text.codePointAt( start + size - 1 ) ?? 0 ) > 0xffff;
		const end = start + size - Number( splitsPair );
		pages.push( text.slice( start, end ) );
		start = end;
	} while ( start < text.length );
	return pages;
}

/** Splits a list into pages of at most this many characters of JSON, or one larger item. */
export function splitList< T >( items: T[], size: number ): T[][] {
	let page: T[] = [];
	const pages = [ page ];
	for ( const item of items ) {
		if ( page.length && JSON.stringify( [ ...page, item ] ).length > size ) {
			pages.push( ( page = [] ) );
		}
		page.push( item );
	}
	return pages;
}

/** The number of the page after this one. Throws for a page past the last. */
export function pageAfter( page: number, count: number ): number | null {
	if ( page > count ) {
		throw invalid( 'page', `is past the end. The last page is ${ count }` );
	}
	return page < count ? page + 1 : null;
}

/** The fields of a result that holds one page of a list. */
export function pageOfList( field: string, items: unknown[], page: number ): object {
	const pages = splitList( items, RESULT_BUDGET - 60 );
	const nextPage = pageAfter( page, pages.length );
	return { [ field ]: pages[ page - 1 ], ...( nextPage && { nextPage } ) };
}

/** The fields that lead on from one page of a search. */
export function whereNext(
	{ page, limit }: { page: number; limit: number },
	total: number
): object {
	const last = Math.ceil( total / limit );
	if ( page > last ) {
		return {
			hint: `This page is past the end. The last page is ${ last }.`,
		};
	}
	return page < last ? { nextPage: page + 1 } : {};
}
