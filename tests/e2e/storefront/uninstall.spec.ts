import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/project';
import { agentOn } from '../../support/agent';
import { addPosts, addProducts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { buildIndex } from '../../support/search-index';
import { missingPlugins, startTestSite } from '../../support/test-site';

const PLUGIN = 'webmcp-lab/webmcp-lab.php';

/** In two requests, as in wp-admin: the plugin is not loaded while it is uninstalled. */
async function uninstall( site ) {
	await site.php( 'deactivate_plugins( $args );', PLUGIN );
	await site.php( 'uninstall_plugin( $args );', PLUGIN );
}

const remains = ( site, prefix = 'wp_' ) =>
	site.php(
		`global $wpdb;
		return [
			'options' => $wpdb->get_col( "SELECT option_name FROM {$args}options WHERE option_name LIKE '%webmcp%'" ),
			'others'  => array_merge(
				$wpdb->get_col( "SHOW TABLES LIKE '{$args}webmcp%'" ),
				$wpdb->get_col( "SELECT meta_key FROM {$args}postmeta WHERE meta_key LIKE '%webmcp%'" ),
				$wpdb->get_col( "SELECT hook FROM {$args}actionscheduler_actions WHERE hook LIKE '%webmcp%'" ),
				$wpdb->get_col( "SELECT option_name FROM {$args}options WHERE option_name = 'cron' AND option_value LIKE '%webmcp%'" )
			),
			'titles'  => $wpdb->get_col( "SELECT post_title FROM {$args}posts WHERE post_type IN ( 'post', 'product', 'product_variation' ) ORDER BY ID" ),
		];`,
		prefix
	);

test( 'uninstalling removes what the plugin stored, and nothing of the owner’s', async ( {
	site,
} ) => {
	await addPosts( site, { post_title: 'Own post' } );
	await addProducts( site, { name: 'Own product', price: 5 } );
	await buildIndex( site );
	await site.php( `new WebMCPLab\\Owner\\History\\Store();
		set_transient( 'webmcp_lab_kept', 1, 999 );
		add_post_meta( get_option( 'woocommerce_shop_page_id' ), '_webmcp_lab_kept', 1 );
		wp_schedule_single_event( time() + 999, 'webmcp_lab_job', [ 1 ] );
		as_schedule_single_action( time() + 999, 'webmcp_lab_job' );` );
	expect( ( await remains( site ) ).others ).toEqual(
		expect.arrayContaining( [
			'wp_webmcp_lab_history',
			'wp_webmcp_lab_words',
			'_webmcp_lab_kept',
			'webmcp_lab_job',
			'cron',
		] )
	);
	await uninstall( site );
	expect( await remains( site ) ).toEqual( {
		options: [],
		others: [],
		titles: [ 'Own post', 'Own product' ],
	} );
} );

async function makeNetwork( site ) {
	const { host } = new URL( site.url );
	await site.php(
		`global $wpdb;
		require_once ABSPATH . 'wp-admin/includes/upgrade.php';
		foreach ( $wpdb->tables( 'ms_global' ) as $name => $table ) $wpdb->$name = $table;
		define( 'WP_INSTALLING_NETWORK', true );
		install_network();
		populate_network( 1, $args, 'admin@example.com', 'Network', '/', false );`,
		host
	);
	const constants = `define( 'MULTISITE', true ); define( 'SUBDOMAIN_INSTALL', false ); define( 'DOMAIN_CURRENT_SITE', '${ host }' ); define( 'PATH_CURRENT_SITE', '/' );`;
	await site.editConfig( ( text ) =>
		text.replace( /.*WP_(HOME|SITEURL).*\n/g, '' ).replace( '<?php', `<?php ${ constants }` )
	);
	// In place of a web server's rewrite rules for a site in a subfolder.
	await symlink( '.', join( site.folder, 'second' ) );
	expect( await site.php( 'return is_multisite();' ) ).toBe( true );
	await site.php(
		`wpmu_create_blog( $args[0], '/second/', 'Second', 1 );
		activate_plugin( $args[1], '', true );
		update_blog_option( 2, 'active_plugins', [ 'woocommerce/woocommerce.php' ] );`,
		[ host, PLUGIN ]
	);
}

test( 'on a network, each site has its own settings, shop and cart, and uninstalling cleans them all', async ( {
	page,
} ) => {
	test.skip( missingPlugins( {} ).length > 0, 'needs woocommerce' );
	const site = await startTestSite();
	try {
		await makeNetwork( site );
		const second = site.within( '/second' );
		expect( await ( await fetch( `${ site.url }/second/` ) ).text() ).not.toContain(
			'webmcp-lab-loader'
		);
		await second.php(
			'wp_delete_post( 1, true ); WebMCPLab\\Owner\\Demo\\Installer::install(); flush_rewrite_rules( false );'
		);
		await second.php(
			"$product = wc_get_product( 101 ); $product->set_regular_price( '999' ); $product->save();"
		);

		for ( const [ url, quantity, total ] of [
			[ site.url, 1, 1290 ],
			[ `${ site.url }/second`, 2, 1998 ],
		] as const ) {
			const agent = agentOn( page, { url } );
			await agent.open( '/pricing/' );
			const { cart } = await agent.call( 'add_to_cart', {
				productId: 101,
				quantity,
			} );
			expect( cart.totals.total ).toBe( total );
			expect( cart.notices ).toBeUndefined();
			expect( ( await agent.call( 'get_navigation_targets' ) ).targets ).toContainEqual(
				expect.objectContaining( { id: 'docs', url: `${ url }/docs/` } )
			);
		}

		const tablesOfThird = await site.php( `global $wpdb;
			$id = wp_insert_site( [ 'domain' => get_site()->domain, 'path' => '/third/' ] );
			switch_to_blog( $id );
			new WebMCPLab\\Owner\\History\\Store();
			restore_current_blog();
			$list = fn () => array_values( preg_grep( "/^wp_{$id}_webmcp/", $wpdb->get_col( 'SHOW TABLES' ) ) );
			return [ $list(), wp_delete_site( $id ) ? $list() : null ];` );
		expect( tablesOfThird ).toEqual( [ [ 'wp_3_webmcp_lab_history' ], [] ] );

		await uninstall( site );
		for ( const prefix of [ 'wp_', 'wp_2_' ] ) {
			// The second site's keyboard was edited, so it is the owner's.
			expect( await remains( site, prefix ) ).toEqual( {
				options: [],
				others: [],
				titles: prefix === 'wp_' ? [] : [ '入門機械鍵盤' ],
			} );
		}
		expect( await site.log() ).not.toContain( `${ ROOT }/includes` );
	} finally {
		await site.stop();
	}
} );
