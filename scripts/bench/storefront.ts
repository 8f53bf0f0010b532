import { gzipSync } from 'node:zlib';
import { definitionsOf } from '../lib/definitions';
import { count, type Figure } from './measure';
import type { Shopper } from './shopper';

/** What a public page costs an agent. */
export async function* storefront( shopper: Shopper, url: string ): AsyncGenerator< Figure > {
	const { page } = shopper;
	const scripts: Promise< Buffer >[] = [];
	page.on(
		'response',
		( response ) =>
			/webmcp-lab\/.*\.js/.test( response.url() ) && scripts.push( response.body() )
	);
	await page.goto( `${ url }/pricing/`, { waitUntil: 'networkidle' } );
	const loader = Buffer.from(
		await page.locator( '#webmcp-lab-loader' ).evaluate( ( script ) => script.innerHTML )
	);
	const sizes = [ loader, ...( await Promise.all( scripts ) ) ].map(
		( code ) => gzipSync( code ).length
	);
	yield count(
		'Script before the first call: bytes, gzip',
		sizes.reduce( ( a, b ) => a + b ),
		16_000
	);

	const definitions = await definitionsOf( page );
	yield count( 'Tools on a public page, all turned on', definitions.length, 22 );
	yield count(
		'Their definitions: bytes',
		Buffer.byteLength( JSON.stringify( definitions ) ),
		12_000
	);
}
