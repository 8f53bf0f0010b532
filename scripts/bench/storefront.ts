import { gzipSync } from 'node:zlib';
import { count, interleave, ratio, type Figure } from './measure';
import type { Shopper } from './shopper';

const DEFINITIONS =
	'document.modelContext.getTools().then( ( tools ) => tools.map( ( { window, origin, ...tool } ) => tool ) )';

export const definitionsOf = ( { page }: Shopper ): Promise< object[] > =>
	page.evaluate( DEFINITIONS );

/** What a public page costs an agent, and ten lines in one call. Needs the first 100 products to be seeded. */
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

	const definitions = await definitionsOf( shopper );
	yield count( 'Tools on a public page, all turned on', definitions.length, 22 );
	yield count(
		'Their definitions: bytes',
		Buffer.byteLength( JSON.stringify( definitions ) ),
		12_000
	);

	const items = [ 1, 2, 3, 4, 6, 7, 8, 9, 11, 12 ].map( ( number ) => ( {
		productId: 1000 + 5 * number,
	} ) );
	const samples = await interleave(
		7,
		async () => ( await shopper.tool( 'add_many_to_cart', { items } ) ).ms,
		async () => {
			let total = 0;
			for ( const item of items ) {
				total += ( await shopper.tool( 'add_to_cart', item ) ).ms;
			}
			return total;
		}
	);
	yield ratio( 'Ten lines in one call, against ten calls', samples, 'ms', 0.3 );
}
