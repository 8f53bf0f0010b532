import { rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { getPlugin } from '../site/downloads';
import type { Site } from '../site/site';
import { interleave, ratio, type Figure } from './measure';
import type { Shopper } from './shopper';
import { runPhp } from './site';

const SLUG = 'woo-discount-rules';
const RULE = {
	title: 'A fifth off everything',
	priority: 1,
	discount_type: 'wdr_simple_discount',
	filters: '[{"type":"all_products"}]',
	conditions: '[]',
	product_adjustments: '{"type":"percentage","value":"20"}',
};

/** Searches with a released discount plugin. Needs the first 100 products to be seeded. */
export async function* discounts( site: Site, shopper: Shopper ): AsyncGenerator< Figure > {
	const link = join( site.folder, 'wp-content/plugins', SLUG );
	await symlink( await getPlugin( SLUG ), link );
	await runPhp( site, `activate_plugin( '${ SLUG }/${ SLUG }.php' );` );
	await runPhp(
		site,
		`$wpdb->insert( "{$wpdb->prefix}wdr_rules", json_decode( '${ JSON.stringify( RULE ) }', true ) );`
	);

	const { body } = await shopper.tool( 'search_products', { keyword: '入門' } );
	if ( Object( body.products )[ 0 ].price !== 1032 ) {
		throw new Error( `The discount does not apply: ${ JSON.stringify( body ) }` );
	}
	for ( const [ name, args, query ] of [
		[ 'a keyword', { keyword: '外套' }, 'search=外套' ],
		[ 'no condition', {}, '' ],
	] as const ) {
		const samples = await interleave(
			21,
			async () => ( await shopper.tool( 'search_products', args ) ).ms,
			async () =>
				(
					await shopper.storeApi(
						`products?${ query }&orderby=price&order=asc&per_page=5`
					)
				).ms
		);
		yield ratio( `100 products and a discount plugin: ${ name }`, samples, 'ms', 1.5 );
	}
	await runPhp( site, `deactivate_plugins( '${ SLUG }/${ SLUG }.php' );` );
	await rm( link );
}
