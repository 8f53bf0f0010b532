import { join } from 'node:path';
import type { Browser } from 'playwright';
import { run } from '../lib/programs';
import type { Site } from '../site/site';
import { idsOf } from './calls';
import { count, interleave, ratio, type Figure } from './measure';
import { KEYWORD, openShopper, PUBLIC_PAGE, type Shopper } from './shopper';
import { startStaticCache } from './static-cache';

const CALL_ROUNDS = 41;
const TAB_ROUNDS = 11;

/** A search, a read and an add, with counting on against off. Each side's reports go when they would. */
async function callTimes( browser: Browser, url: string ): Promise< [ number[], number[] ] > {
	const guest = async ( extraHTTPHeaders = {} ): Promise< Shopper > =>
		openShopper( await browser.newContext( { extraHTTPHeaders } ), url, PUBLIC_PAGE );
	const sides = [ await guest(), await guest( { 'X-Without-Activity': '1' } ) ] as const;
	const [ productId ] = await idsOf( sides[ 0 ], KEYWORD );
	const shop = async ( { tool, settle }: Shopper ): Promise< number > => {
		const calls = [
			await tool( 'search_products', { keyword: KEYWORD } ),
			await tool( 'get_product', { productId } ),
			await tool( 'add_to_cart', { productId } ),
		];
		await settle();
		return calls.reduce( ( sum, { ms } ) => sum + ms, 0 );
	};
	return interleave(
		CALL_ROUNDS,
		() => shop( sides[ 0 ] ),
		() => shop( sides[ 1 ] )
	);
}

async function tabTimes( browser: Browser, url: string ): Promise< [ number[], number[] ] > {
	const { server, stop } = await startStaticCache( url );
	const page = await ( await browser.newContext( { proxy: { server } } ) ).newPage();
	const open = async ( name: string, sign: string ): Promise< number > => {
		await page.goto( `${ url }/wp-admin/tools.php?page=${ name }` );
		await page.locator( sign ).waitFor();
		return page.evaluate( "performance.getEntriesByType( 'navigation' )[ 0 ].loadEventStart" );
	};
	try {
		await page.goto( `${ url }/wp-login.php` );
		await page.evaluate(
			"fetch( location, { method: 'POST', body: new URLSearchParams( { log: 'admin', pwd: 'password' } ) } ).then( () => {} )"
		);
		return await interleave(
			TAB_ROUNDS,
			() => open( 'webmcp-lab&tab=activity', '.webmcp-lab-chart canvas' ),
			() => open( 'empty', '#wpbody' )
		);
	} finally {
		await page.context().close();
		stop();
	}
}

export async function* activity( site: Site, browser: Browser ): AsyncGenerator< Figure > {
	const printed = await run(
		'php',
		[ '-d', 'memory_limit=1G', join( __dirname, 'activity-year.php' ) ],
		site.folder
	);
	const { rows, bytes } = JSON.parse( printed );
	yield count( 'A year of 10,000 calls a day: rows', rows );
	yield count( 'Their size: MB', Math.round( bytes / 1e6 ) );
	yield ratio(
		'The Activity tab then, against an empty admin page',
		await tabTimes( browser, site.url ),
		'ms',
		2
	);
	yield ratio(
		'A search, a read and an add, counted against not',
		await callTimes( browser, site.url ),
		'ms',
		1.05
	);
}
