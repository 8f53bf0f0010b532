import { spawnSync } from 'node:child_process';
import { cp, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readCatalogues } from '../../../scripts/build/translations';
import { writeZip } from '../../../scripts/build/zip';
import { ROOT } from '../../../scripts/lib/project';
import { addProducts, ordersAndMails } from '../../support/catalogue';
import { only, runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';

const RELEASED_COMMIT = 'ae2dbc0';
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

async function upload( page, site, zip ) {
	await page.goto( `${ site.url }/wp-admin/plugin-install.php?tab=upload` );
	await page.locator( '#pluginzip' ).setInputFiles( zip );
	await page.locator( '#install-plugin-submit' ).click();
}

function builtZip() {
	const zip = test.info().outputPath( 'webmcp-lab.zip' );
	writeZip( zip );
	return zip;
}

for ( const locale of [ 'en_US', 'zh_TW' ] ) {
	test( `the zip leads an owner to a green check and a graded run, in ${ locale }`, async ( {
		site,
		page,
	} ) => {
		const words = ( await readCatalogues() ).get( locale )?.translations[ '' ];
		const named = ( text ) => ( { name: words?.[ text ].msgstr[ 0 ] ?? text, exact: true } );
		const screen = page.locator( '.wrap' );
		const press = ( text ) => screen.getByRole( 'button', named( text ) ).click();
		const follow = ( text ) => screen.getByRole( 'link', named( text ) ).last().click();
		const verdict = page
			.getByRole( 'region', named( 'Result' ) )
			.locator( '.components-notice' )
			.first();
		await site.setOptions( { woocommerce_coming_soon: 'no' } );
		await site.addPlugin( `add_filter( 'locale', fn () => '${ locale }' );` );
		await addProducts( site, { name: '烏龍茶', price: 800 }, { name: '陶瓷杯', price: 600 } );

		await upload( page, site, builtZip() );
		await screen.locator( 'a[href*="action=activate"]' ).click();
		await page.getByRole( 'link', named( 'Set it up in five steps' ) ).first().click();
		await press( 'Turn the tools on' );
		await press( 'Check now' );
		await expect( page.locator( '[data-check=call]' ) ).toHaveAttribute(
			'data-status',
			'good',
			{ timeout: 60_000 }
		);
		await follow( 'Check my shop' );
		await press( 'Check my shop' );
		await expect( verdict ).toHaveClass( /is-success/, { timeout: 60_000 } );
		await follow( 'Go on to the tasks' );
		await press( 'Untick all' );
		await page.getByLabel( 'site-no-results', { exact: true } ).check();
		await press( 'Run the tasks' );
		await expect( verdict ).toHaveClass( /is-success/, { timeout: 60_000 } );
		expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
		expect( await site.log() ).not.toContain( 'plugins/webmcp-lab' );
	} );
}

test( 'the zip replaces release 0.1.0, and keeps its settings, its demo and a right search', async ( {
	site,
	page,
}, info ) => {
	const released = info.outputPath( 'released.zip' );
	const archive = [ 'archive', '--prefix=webmcp-lab/', '-o', released, RELEASED_COMMIT ];
	const { status } = spawnSync(
		'git',
		[ ...archive, 'webmcp-lab.php', 'includes', 'uninstall.php' ],
		{ cwd: ROOT }
	);
	test.skip( status !== 0, `This checkout lacks the commit ${ RELEASED_COMMIT }.` );
	const settings = {
		lab_open: true,
		storefront: true,
		disabled_tools: [ 'apply_coupon' ],
		destinations: [ { id: 'sale', label: '特價', url: '/sale/', hidden: false } ],
		contact_page: 2,
		origin_trial_token: 'AbC+/=',
		abilities: [ 'core/get-site-info' ],
	};
	await upload( page, site, released );
	await page.getByRole( 'link', { name: 'Activate Plugin' } ).click();
	await page.getByRole( 'link', { name: 'Demo shop' } ).click();
	await page.getByRole( 'button', { name: 'Install demo shop' } ).click();
	await expect( page.getByText( 'The demo shop is installed.' ) ).toBeVisible();
	await site.php( 'WebMCPLab\\Settings::change( $args );', settings );

	await upload( page, site, builtZip() );
	await page.getByRole( 'link', { name: 'Replace current with uploaded' } ).click();
	await expect( page.getByText( 'Plugin updated successfully.' ) ).toBeVisible();
	expect( await site.php( 'return WebMCPLab\\Base\\Settings::get();' ) ).toMatchObject(
		settings
	);
	const { printed } = await runEval( [
		'--url',
		site.url,
		'--rounds',
		'1',
		...only( ...FIVE_TASKS ),
	] );
	expect( printed ).toMatch( /\b5 passed, 0 failed/ );
} );

test( 'the zip installs through wp-admin on a clean site, and the five tasks pass on it', async ( {
	site,
	page,
} ) => {
	const zip = builtZip();
	// PHP's default limit for an upload.
	expect( ( await stat( zip ) ).size ).toBeLessThanOrEqual( 2 * 1024 * 1024 );
	await upload( page, site, zip );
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
