import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPlugin } from './build/plugin';
import { findBrowser } from './lib/browser';
import { findProgram, installDebianPackages } from './lib/programs';
import { main, messageOf, ROOT } from './lib/project';
import { getPlugin, getWordPress } from './site/downloads';
import { hasPhpWith } from './site/native-php';
import { runPhpUnit } from './test/phpunit';
import { runPlaywright } from './test/playwright';
import { sum } from './test/tally';

const USAGE = `Usage: npm test -- [options] [parts of test file names]

  --require-all            Count a skipped test as a failure.
  --woocommerce <version>  Test on this WooCommerce, such as 9.9.5.
  --long                   Run 1,000 random cart operations in place of 40.`;

/** Gets what can be had. The suites that lack something skip themselves, and say why. */
async function setUp( wooVersion?: string ): Promise< Record< string, string > > {
	await buildPlugin();
	await getWordPress();
	process.env.WEBMCP_LAB_BROWSER = await findBrowser();
	const missing = [
		...( ( await hasPhpWith( 'pdo_sqlite', 'mysqli' ) )
			? []
			: [ 'php-cli', 'php-mbstring', 'php-xml', 'php-sqlite3', 'php-mysql' ] ),
		...( findProgram( 'mariadbd' ) ? [] : [ 'mariadb-server' ] ),
		...( findProgram( 'nginx' ) ? [] : [ 'nginx-light' ] ),
	];
	if ( missing.length ) {
		await installDebianPackages( ...missing );
	}

	const warn = ( error: unknown ): void => console.warn( messageOf( error ) );
	await getPlugin( 'contact-form-7' ).catch( warn );
	await getPlugin( 'wpforms-lite' ).catch( warn );
	const woocommerce = await getPlugin( 'woocommerce', wooVersion ).catch( warn );
	return { 'webmcp-lab': ROOT, ...( woocommerce && { woocommerce } ) };
}

main( async () => {
	const { values, positionals: filters } = parseArgs( {
		allowPositionals: true,
		options: {
			'require-all': { type: 'boolean' },
			woocommerce: { type: 'string' },
			long: { type: 'boolean' },
			help: { type: 'boolean' },
		},
	} );
	if ( values.help ) {
		console.log( USAGE );
		return;
	}
	process.env.WEBMCP_LAB_WOOCOMMERCE = values.woocommerce ?? '';
	process.env.WEBMCP_LAB_LONG = values.long ? '1' : '';

	const plugins = await setUp( values.woocommerce );
	const scratch = await mkdtemp( join( tmpdir(), 'webmcp-lab-test-' ) );
	const browserFilters = filters.filter( ( filter ) => filter !== 'php' );
	const { passed, failed, skipped } = sum( [
		...( ! filters.length || filters.includes( 'php' )
			? [ await runPhpUnit( plugins, scratch ) ]
			: [] ),
		...( ! filters.length || browserFilters.length
			? [ await runPlaywright( browserFilters, scratch ) ]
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
