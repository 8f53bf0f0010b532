import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { findProgram, installDebianPackages, run } from './programs';
import { ROOT } from './project';

export const BROWSER_ARGS = [ '--enable-features=WebMCP' ];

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
		const cli = 'node_modules/playwright/cli.js';
		await run( process.execPath, [ cli, 'install', '--no-shell', 'chromium' ], ROOT ).catch(
			() => installDebianPackages( 'chromium' )
		);
	}
	const found = onPath() ?? chromium.executablePath();
	if ( ! existsSync( found ) ) {
		throw new Error( 'No Chromium was found. Install one, or name it in WEBMCP_LAB_BROWSER.' );
	}
	return found;
}
