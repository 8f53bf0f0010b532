import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS } from './scripts/lib/browser';
import { findProgram } from './scripts/lib/programs';

export default defineConfig( {
	timeout: 240_000,
	expect: { timeout: 15_000 },
	workers: 2,
	// The long model runs, one for each database, go side by side.
	fullyParallel: Boolean( process.env.WEBMCP_LAB_LONG ),
	forbidOnly: Boolean( process.env.CI ),
	reporter: 'list',
	use: {
		launchOptions: {
			executablePath: process.env.WEBMCP_LAB_BROWSER || findProgram( 'chromium' ),
			args: BROWSER_ARGS,
		},
	},
	projects: [
		{ name: 'unit', testDir: 'tests/unit' },
		{ name: 'e2e', testDir: 'tests/e2e' },
	],
} );
