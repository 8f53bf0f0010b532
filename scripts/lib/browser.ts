import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright';
import { LOOPBACK } from './ports';
import { findProgram, installDebianPackages, run } from './programs';

const DISABLED_FEATURES = [
	// Each new guest would load two hidden pages for the address bar, at twice its own cost.
	'WebUIOmniboxPopup',
	'WebUIOmniboxAimPopup',
	// This list replaces Playwright's. These keep contexts alive, http as it is, and Chromium from calling home.
	'DestroyProfileOnBrowserClose',
	'AvoidUnnecessaryBeforeUnloadCheckSync',
	'PaintHolding',
	'HttpsUpgrades',
	'HttpsFirstBalancedModeAutoEnable',
	'AimEnabled',
	'MediaRouter',
	'NetworkTimeServiceQuerying',
	'OptimizationHints',
	'PreconnectToSearch',
];

export const BROWSER_ARGS = [
	`--disable-features=${ DISABLED_FEATURES.join() }`,
	'--enable-features=WebMCP,SkipListAccountsWithoutGaiaCookies',
];

/** For tests and the benchmark: many plugins load scripts from other hosts. An eval may visit any site. */
export const LOOPBACK_ONLY_ARGS = [
	...BROWSER_ARGS,
	// A proxy would look the names up itself.
	'--no-proxy-server',
	`--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE ${ LOOPBACK }`,
];

const onPath = (): string | undefined =>
	findProgram( 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable' );

/** A Chromium to drive: the one named or on PATH, else Playwright's, else Debian's. */
export async function findBrowser(): Promise< string > {
	const installed = process.env.WEBMCP_LAB_BROWSER || onPath();
	if ( installed ) {
		return installed;
	}
	if ( ! existsSync( chromium.executablePath() ) ) {
		console.log( 'Getting Chromium…' );
		const cli = join( dirname( require.resolve( 'playwright' ) ), 'cli.js' );
		await run( process.execPath, [ cli, 'install', '--no-shell', 'chromium' ] ).catch( () =>
			installDebianPackages( 'chromium' )
		);
	}
	const found = onPath() ?? chromium.executablePath();
	if ( ! existsSync( found ) ) {
		throw new Error( 'No Chromium was found. Install one, or name it in WEBMCP_LAB_BROWSER.' );
	}
	return found;
}
