import { setTimeout as sleep } from 'node:timers/promises';
import type { Site } from '../site/site';
import { idsOf } from './calls';
import { serveWithFpm } from './fpm';
import { interleave, ratio, type Figure } from './measure';
import { KEYWORD, PUBLIC_PAGE, type Shopper } from './shopper';

const WORKERS = 4;
const ROUNDS = 15;
const MISSING_IMAGES = 5;

async function cookiesOf( { page }: Shopper ): Promise< string > {
	const cookies = await page.context().cookies();
	return cookies.map( ( { name, value } ) => `${ name }=${ value }` ).join( '; ' );
}

/** How long a page takes while another shopper, who has used a tool or has not, has a slow page and its images open. */
export async function* neighbour(
	site: Site,
	agent: Shopper,
	person: Shopper
): AsyncGenerator< Figure > {
	const [ id ] = await idsOf( agent, KEYWORD );
	await agent.tool( 'add_to_cart', { productId: id } );
	await person.storeApi( 'cart' );
	await person.storeApi( 'cart/add-item', { id, quantity: 1 } );
	const { url, stop } = await serveWithFpm( site, WORKERS );

	async function get( path: string, headers = {}, status = 200 ): Promise< void > {
		const response = await fetch( url + path, { headers, redirect: 'manual' } );
		await response.text();
		if ( response.status !== status ) {
			throw new Error( `${ path } answered ${ response.status }` );
		}
	}

	async function timeBeside( shopper: Shopper ): Promise< number > {
		const headers = { Cookie: await cookiesOf( shopper ) };
		const slow = get( PUBLIC_PAGE, { ...headers, 'X-Slow-Page': '1' } );
		await sleep( 200 );
		const images = Array.from( { length: MISSING_IMAGES }, ( _, number ) =>
			get( `/missing-${ number }.png`, headers, 404 )
		);
		await sleep( 100 );
		const start = performance.now();
		await get( PUBLIC_PAGE );
		const ms = performance.now() - start;
		await Promise.all( [ slow, ...images ] );
		return ms;
	}

	try {
		const samples = await interleave(
			ROUNDS,
			() => timeBeside( agent ),
			() => timeBeside( person )
		);
		yield ratio(
			'A page beside a slow one of an agent’s shopper, against a person’s',
			samples,
			'ms',
			1.2
		);
	} finally {
		await stop();
	}
}
