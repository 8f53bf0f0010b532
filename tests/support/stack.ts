import { expect, type Page } from '@playwright/test';
import { SHOPPER_USER_AGENT } from '../../scripts/site/stack';
import type { Agent } from './agent';
import type { TestSite } from './test-site';

/** For test.use(). */
export const ON_THE_STACK = { siteOptions: { stack: true }, userAgent: SHOPPER_USER_AGENT };

/** The id and address of one of the stack's products, posts or pages, from the database. */
export const findBySlug = (
	site: TestSite,
	slug: string
): Promise< { id: number; url: string } > =>
	site.php(
		`$post = get_page_by_path( $args, OBJECT, [ 'product', 'post', 'page' ] );
		return [ 'id' => $post->ID, 'url' => get_permalink( $post ) ];`,
		slug
	);

/** post-views-counter's count for every product, by id. */
export const productViews = ( site: TestSite ): Promise< Record< number, number > > =>
	site.php(
		`$ids = wc_get_products( [ 'limit' => -1, 'return' => 'ids' ] );
		return array_combine( $ids, array_map( 'pvc_get_post_views', $ids ) );`
	);

/** get_product's `product` on each of its pages. */
export async function productPages( agent: Agent, productId: number ) {
	const pages = [];
	for ( let page = 1; page; ) {
		const result = await agent.call( 'get_product', { productId, page } );
		expect( result ).toHaveProperty( 'product' );
		pages.push( result.product );
		page = result.nextPage;
	}
	return pages;
}

/** Opens each of these tabs as a person does, and reads the panel that it shows. */
export async function readTabs( page: Page, tabs: string, panels: string ) {
	const read: { title: string; text: string }[] = [];
	for ( const [ place, tab ] of ( await page.locator( tabs ).all() ).entries() ) {
		await tab.click();
		const panel = page.locator( panels ).nth( place );
		await expect( panel ).toBeVisible();
		read.push( {
			title: ( await tab.innerText() ).trim(),
			text: ( await panel.locator( 'p' ).innerText() ).trim(),
		} );
	}
	return read;
}
