import { setLocaleData } from '@wordpress/i18n';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { toCart } from '../src-ts/adapters/cart/store-cart';
import { evalCommand } from '../src-ts/cli/command';
import type { Host } from '../src-ts/cli/host';

import { readCatalogues } from './build/translations';
import { BROWSER_ARGS, findBrowser } from './lib/browser';
import { buildIfCheckout } from './lib/built-plugin';
import { main, messageOf, ROOT } from './lib/project';
import { getPlugin } from './site/downloads';
import { startSite } from './site/site';

const startDemoShop: Host[ 'startDemoShop' ] = async ( language ) => {
	await buildIfCheckout();
	const plugins: Record< string, string > = { 'webmcp-lab': ROOT };
	try {
		plugins.woocommerce = await getPlugin( 'woocommerce' );
	} catch ( error ) {
		console.warn(
			`${ messageOf( error ) }\nGoing on without WooCommerce, and without the tasks that need it.`
		);
	}
	return startSite( {
		plugins,
		locale: language === 'zh_TW' ? language : 'en_US',
		onProgress: ( step ) => console.log( `${ step }…` ),
	} );
};

const loadTranslations: Host[ 'loadTranslations' ] = async ( language ) => {
	const messages = ( await readCatalogues() ).get( language )?.translations[ '' ] ?? {};
	setLocaleData(
		Object.fromEntries(
			Object.values( messages ).flatMap( ( { msgid, msgstr } ) =>
				msgid ? [ [ msgid, msgstr ] ] : []
			)
		),
		'webmcp-lab'
	);
};

main( async () => {
	// Exiting runs the handlers that stop the browser and the demo shop's server.
	for ( const signal of [ 'SIGINT', 'SIGTERM', 'SIGHUP' ] ) {
		process.on( signal, () => process.exit( 130 ) );
	}
	const passed = await evalCommand( process.argv.slice( 2 ), {
		launchBrowser: async () =>
			chromium.launch( {
				executablePath: await findBrowser(),
				args: BROWSER_ARGS,
			} ),
		startDemoShop,
		loadTranslations,
		toCart,
		styles: await readFile( join( ROOT, 'assets/css/lab.css' ), 'utf8' ),
	} );
	process.exitCode = passed ? 0 : 1;
} );
