import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LAB_ARG, MAIN_LAB_PAGE } from '../src-ts/core/lab-pages';
import { buildIfCheckout } from './lib/built-plugin';
import { CACHE, main, messageOf, ROOT } from './lib/project';
import { freePort } from './lib/ports';
import { getPlugin } from './site/downloads';
import { startSite } from './site/site';

const USAGE = `Usage: npm start -- [options]

  --port <number>    Port to listen on (default 8888). Each port keeps a site of its own.
  --locale <code>    The site's language: en_US (default) or zh_TW.
  --woocommerce <v>   Another WooCommerce than the tested one, such as 9.9.5 or latest.
  --no-woocommerce    A site without WooCommerce, which has three tools.
  --fresh            Delete the site and set it up anew.`;

const instructions = ( url: string ): string => `
  Lab       ${ url }/?${ LAB_ARG }=${ MAIN_LAB_PAGE }
  wp-admin  ${ url }/wp-admin/  (admin / password)

  To turn WebMCP on, enable chrome://flags/#enable-webmcp-testing and relaunch Chrome,
  or start Chrome with --enable-features=WebMCP. Press Ctrl+C to stop.`;

function readLocale( typed: string ): string {
	const [ , language, region ] =
		typed.normalize( 'NFKC' ).match( /^([a-z]{2,3})(?:[-_]([a-z]{2}))?$/i ) ?? [];
	if ( ! language ) {
		throw new Error( `--locale takes a code such as zh_TW, not "${ typed }".` );
	}
	return language.toLowerCase() + ( region ? `_${ region.toUpperCase() }` : '' );
}

function readPort( typed: string ): number {
	const port = Number( typed.normalize( 'NFKC' ) );
	if ( ! Number.isInteger( port ) || port < 1 || port > 65535 ) {
		throw new Error( `--port takes a number from 1 to 65535, not "${ typed }".` );
	}
	return port;
}

main( async () => {
	const { values } = parseArgs( {
		options: {
			port: { type: 'string', default: '8888' },
			locale: { type: 'string', default: 'en_US' },
			'no-woocommerce': { type: 'boolean' },
			woocommerce: { type: 'string' },
			fresh: { type: 'boolean' },
			help: { type: 'boolean' },
		},
	} );
	if ( values.help ) {
		console.log( USAGE );
		return;
	}
	const locale = readLocale( values.locale );
	// Checked first, so that --fresh cannot delete a site that is running.
	const port = await freePort( readPort( values.port ) );
	for ( const signal of [ 'SIGINT', 'SIGTERM', 'SIGHUP' ] ) {
		process.on( signal, () => process.exit( 0 ) );
	}

	await buildIfCheckout();

	const plugins: Record< string, string > = { 'webmcp-lab': ROOT };
	if ( ! values[ 'no-woocommerce' ] ) {
		try {
			plugins.woocommerce = await getPlugin( 'woocommerce', values.woocommerce );
		} catch ( error ) {
			console.warn(
				`${ messageOf( error ) }\nGoing on without WooCommerce, with three tools.`
			);
		}
	}

	const documentRoot = join(
		CACHE,
		'sites',
		`${ plugins.woocommerce ? 'shop' : 'blog' }-${ port }`
	);
	if ( values.fresh ) {
		await rm( documentRoot, { recursive: true, force: true } );
	}
	const site = await startSite( {
		documentRoot,
		port,
		locale,
		plugins,
		onProgress: ( step ) => console.log( `${ step }…` ),
	} );
	console.log( instructions( site.url ) );
} );
