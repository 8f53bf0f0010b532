import { cp, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { writeZip } from '../../../scripts/build/zip';
import { ROOT } from '../../../scripts/lib/project';
import { ordersAndMails } from '../../support/catalogue';
import { only, runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';

const FIVE_TASKS = [
	'find-post',
	'search-only',
	'add-second',
	'contact-draft',
	'checkout-preview',
];

test.use( {
	siteOptions: {
		withPlugin: false,
		demo: false,
		constants: { DISALLOW_FILE_MODS: false, FS_METHOD: 'direct' },
	},
} );

test.beforeEach( async ( { agent, site } ) => {
	await rm( join( site.folder, 'wp-content/plugins/webmcp-lab' ), {
		recursive: true,
		force: true,
	} );
	await agent.logIn();
} );

test( 'the zip installs through wp-admin on a clean site, and the five tasks pass on it', async ( {
	site,
	page,
}, info ) => {
	const zip = info.outputPath( 'webmcp-lab.zip' );
	writeZip( zip );
	expect( ( await stat( zip ) ).size ).toBeLessThanOrEqual( 400_000 );

	await page.goto( `${ site.url }/wp-admin/plugin-install.php?tab=upload` );
	await page.locator( '#pluginzip' ).setInputFiles( zip );
	await page.getByRole( 'button', { name: 'Install Now' } ).click();
	await page.getByRole( 'link', { name: 'Activate Plugin' } ).click();
	await page.getByRole( 'link', { name: 'Demo shop' } ).click();
	await page.getByRole( 'button', { name: 'Install demo shop' } ).click();
	await expect( page.getByText( 'The demo shop is installed.' ) ).toBeVisible();

	const { printed } = await runEval( [
		'--url',
		site.url,
		'--rounds',
		'1',
		...only( ...FIVE_TASKS ),
	] );
	expect( printed ).toMatch( /\b5 passed, 0 failed/ );
	expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
	expect( await site.log() ).not.toContain( 'plugins/webmcp-lab' );
} );

test( 'a copy with no build says what to run', async ( { site, page } ) => {
	for ( const name of [ 'webmcp-lab.php', 'includes' ] ) {
		await cp( join( ROOT, name ), join( site.folder, 'wp-content/plugins/webmcp-lab', name ), {
			recursive: true,
		} );
	}
	await site.php( "activate_plugin( 'webmcp-lab/webmcp-lab.php' );" );
	for ( const path of [ '/wp-admin/plugins.php', '/?webmcp_lab=28' ] ) {
		await page.goto( site.url + path );
		await expect( page.getByText( 'npm run build' ) ).toBeVisible();
	}
} );
