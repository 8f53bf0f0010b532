import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../lib/project';
import { getPlugin, getTheme } from '../site/downloads';
import { startMariaDb } from '../site/mariadb';
import { startSite, type Site } from '../site/site';
import { setUpStack, STACK_PLUGINS, STACK_THEME } from '../site/stack';
import { seed } from './scale';

/** With the demo's 9 and the stack's 8, that makes 138. */
const SEEDED_PRODUCTS = 121;

/** The stack on a MariaDB of its own, with its search index built. */
export async function startStack(): Promise< Site > {
	const plugins: Record< string, string > = { 'webmcp-lab': ROOT };
	for ( const slug of STACK_PLUGINS ) {
		plugins[ slug ] = await getPlugin( slug );
	}
	await getTheme( STACK_THEME );
	const database = await startMariaDb();
	const options = {
		documentRoot: await mkdtemp( join( tmpdir(), 'webmcp-lab-stack-' ) ),
		constants: { ...database.constants, WP_DEBUG: false },
	};
	// ECPay's plugin cannot be activated in the same request as WooCommerce.
	const bare = await startSite( {
		...options,
		plugins: { woocommerce: await getPlugin( 'woocommerce' ) },
		demo: false,
	} );
	await bare.stop();
	const site = await startSite( { ...options, plugins } );
	await setUpStack( site );
	await seed( site, SEEDED_PRODUCTS );
	return {
		...site,
		async stop() {
			await site.stop();
			await database.stop();
			await rm( site.documentRoot, { recursive: true, maxRetries: 3 } );
		},
	};
}
