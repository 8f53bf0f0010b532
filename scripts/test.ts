import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPlugin } from './build/plugin';
import { findBrowser } from './lib/browser';
import { findProgram, installDebianPackages } from './lib/programs';
import { main, messageOf, ROOT } from './lib/project';
import { removeOldCopies } from './site/copies';
import { getPlugin, getTheme, getWordPress } from './site/downloads';
import { hasPhpWith } from './site/native-php';
import { TESTED_PLUGINS, TESTED_THEMES } from './site/tested-versions';
import { runPhpUnit } from './test/phpunit';
import { runPlaywright } from './test/playwright';
import { sum } from './test/tally';

const USAGE = `Usage: npm test -- [options] [parts of test file names]

  --quick                  Only the unit tests of both languages, which need no browser.
  --grep <pattern>         Only the tests whose titles match.
  --require-all            Count a skipped test as a failure.
  --woocommerce <version>  Test on this WooCommerce, such as 9.9.5 or latest.
  --long                   Run the cart models and the scripted day at full length.
  --short-statements       Have every site drop SQL of over 15,000 characters, as some hosts do.`;

const warn = ( error: unknown ): void => console.warn( messageOf( error ) );

async function installSystemPackages( forBrowserTests: boolean ): Promise< void > {
	const missing = [
		...( ( await hasPhpWith( 'pdo_sqlite', 'mysqli' ) )
			? []
			: [ 'php-cli', 'php-mbstring', 'php-xml', 'php-sqlite3', 'php-mysql' ] ),
		// WPForms does not load without it.
		...( ! forBrowserTests || ( await hasPhpWith( 'curl' ) ) ? [] : [ 'php-curl' ] ),
		...( ! forBrowserTests || findProgram( 'mariadbd' ) ? [] : [ 'mariadb-server' ] ),
		...( ! forBrowserTests || findProgram( 'nginx' ) ? [] : [ 'nginx-light' ] ),
	];
	if ( missing.length ) {
		await installDebianPackages( ...missing );
	}
}

/** Gets what can be had. The tests that lack something skip themselves, and say why. */
async function prepareBrowserTests(): Promise< void > {
	process.env.WEBMCP_LAB_BROWSER = await findBrowser();
	for ( const slug of Object.keys( TESTED_PLUGINS ).filter(
		( name ) => name !== 'woocommerce'
	) ) {
		await getPlugin( slug ).catch( warn );
	}
	for ( const slug of Object.keys( TESTED_THEMES ) ) {
		await getTheme( slug ).catch( warn );
	}
}

main( async () => {
	const { values, positionals } = parseArgs( {
		allowPositionals: true,
		options: {
			quick: { type: 'boolean' },
			'require-all': { type: 'boolean' },
			woocommerce: { type: 'string' },
			grep: { type: 'string' },
			long: { type: 'boolean' },
			'short-statements': { type: 'boolean' },
			help: { type: 'boolean' },
		},
	} );
	if ( values.help ) {
		console.log( USAGE );
		return;
	}
	process.env.WEBMCP_LAB_WOOCOMMERCE = values.woocommerce ?? '';
	process.env.WEBMCP_LAB_LONG = values.long ? '1' : '';
	process.env.WEBMCP_LAB_SHORT_STATEMENTS = values[ 'short-statements' ] ? '1' : '';

	const filters = values.quick && ! positionals.length ? [ 'php', 'tests/unit/' ] : positionals;
	await buildPlugin();
	await getWordPress();
	await removeOldCopies();
	await installSystemPackages( ! values.quick );
	if ( ! values.quick ) {
		await prepareBrowserTests();
	}
	const woocommerce = await getPlugin( 'woocommerce', values.woocommerce ).catch( warn );
	const plugins = { 'webmcp-lab': ROOT, ...( woocommerce && { woocommerce } ) };
	const scratch = await mkdtemp( join( tmpdir(), 'webmcp-lab-test-' ) );
	const browserFilters = filters.filter( ( filter ) => filter !== 'php' );
	const byTitle = ( flag: string ): string[] => ( values.grep ? [ flag, values.grep ] : [] );
	const { passed, failed, skipped } = sum( [
		...( ! filters.length || filters.includes( 'php' )
			? [ await runPhpUnit( plugins, scratch, byTitle( '--filter' ) ) ]
			: [] ),
		...( ! filters.length || browserFilters.length
			? [ await runPlaywright( [ ...browserFilters, ...byTitle( '--grep' ) ], scratch ) ]
			: [] ),
	] );
	await rm( scratch, { recursive: true } );

	skipped.forEach( ( name ) => console.log( `SKIPPED ${ name }` ) );
	failed.forEach( ( name ) => console.log( `FAILED ${ name }` ) );
	const skipsFail = values[ 'require-all' ] && skipped.length > 0;
	if ( skipsFail ) {
		console.log( 'With --require-all, a skipped test fails the run.' );
	}
	console.log( `${ passed } passed, ${ failed.length } failed, ${ skipped.length } skipped` );
	process.exitCode = Number( Boolean( failed.length || skipsFail ) );
} );
