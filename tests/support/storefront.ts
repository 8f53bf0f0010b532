import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/lib/project';
import type { TestSite } from './test-site';

export const changeSettings = ( site: TestSite, changes: object ) =>
	site.php( 'WebMCPLab\\Base\\Settings::change( $args );', changes );

/** One of the cards that the shopper is shown: notice, preview or draft. */
export const card = ( page: Page, name: string ) => page.locator( `[data-webmcp-lab=${ name }]` );

export const setPageContent = ( site: TestSite, slug: string, content: string ) =>
	site.php(
		"kses_remove_filters(); wp_update_post( wp_slash( [ 'ID' => get_page_by_path( $args[0] )->ID, 'post_content' => $args[1] ] ) );",
		[ slug, content ]
	);

/** A classic theme, with the shortcode cart and checkout. */
export async function useClassicTheme( site: TestSite ) {
	await cp(
		join( ROOT, 'tests/fixtures/classic-theme' ),
		join( site.folder, 'wp-content/themes/classic' ),
		{ recursive: true }
	);
	await site.php( "switch_theme( 'classic' );" );
	await setPageContent( site, 'cart', '[woocommerce_cart]' );
	await setPageContent( site, 'checkout', '[woocommerce_checkout]' );
}
