import { addPosts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { card, changeSettings, useClassicTheme } from '../../support/storefront';

const DRAFT = { name: 'Mei', email: 'mei@example.com', subject: 'Hello', message: 'A question' };
const FORM =
	'<form method="post"><input name="name"><input type="email" name="email"><textarea name="message"></textarea></form>';

/** Each has its slug and title in Chinese, then in English. The Chinese ones are the older. */
const TRANSLATIONS = [
	[ 'page', 'guanyu', '關於我們', 'about', 'About us', '' ],
	[ 'page', 'lianluo', '聯絡我們', 'contact-us', 'Contact us', FORM ],
	[ 'post', 'chaye', 'Oolong 怎麼泡', 'brewing', 'Brewing Oolong', 'Oolong' ],
];

/** Returns the ids as `[ chinese, english ]` pairs. */
async function addTranslatedContent( site ) {
	await site.addPlugin( "add_action( 'init', 'kses_remove_filters', 99 );" );
	await changeSettings( site, { storefront: true } );
	const ids = await addPosts(
		site,
		...TRANSLATIONS.flatMap( ( [ type, zhSlug, zhTitle, enSlug, enTitle, content ] ) =>
			[
				[ zhSlug, zhTitle, 'zh_TW' ],
				[ enSlug, enTitle, 'en_US' ],
			].map( ( [ slug, title, language ] ) => ( {
				post_type: type,
				post_name: slug,
				post_title: title,
				post_content: content,
				meta_input: { language },
			} ) )
		)
	);
	return TRANSLATIONS.map( ( _, row ) => ids.slice( 2 * row, 2 * row + 2 ) );
}

async function labelsOf( agent ) {
	const { targets } = await agent.call( 'get_navigation_targets' );
	return targets.map( ( { label } ) => label );
}

async function followsEachLanguage( agent, site, prefix ) {
	for ( const [ start, own, other, post, contact ] of [
		[
			`${ prefix }/about/`,
			'About us',
			'關於我們',
			'Brewing Oolong',
			`${ prefix }/contact-us/`,
		],
		[ '/guanyu/', '關於我們', 'About us', 'Oolong 怎麼泡', '/lianluo/' ],
	] ) {
		await agent.open( start );
		const labels = await labelsOf( agent );
		expect( labels ).toContain( own );
		expect( labels ).not.toContain( other );

		const found = await agent.call( 'search_posts', { keyword: 'oolong' } );
		expect.soft( found ).toMatchObject( { total: 1, posts: [ { title: post } ] } );
		expect( await agent.call( 'get_post', { id: found.posts[ 0 ].id } ) ).toMatchObject( {
			status: 'ok',
		} );

		await agent.call( 'prepare_contact_message', DRAFT );
		await expect( agent.page.locator( '[name=message]' ) ).toHaveValue( DRAFT.message );
		await expect( agent.page ).toHaveURL( site.url + contact );
		await expect( card( agent.page, 'draft' ) ).toContainText(
			own === 'About us' ? 'Nothing has been sent' : '助理'
		);
	}
}

test.describe( 'a plugin that only filters the locale and queries', () => {
	test.use( { siteOptions: { plugins: [], demo: false } } );

	test( 'search, destinations and the contact page follow the open page', async ( {
		agent,
		site,
	} ) => {
		await addTranslatedContent( site );
		await site.addTestPlugin( 'post-languages' );
		await followsEachLanguage( agent, site, '' );
	} );
} );

test.describe( 'Polylang', () => {
	test.use( { siteOptions: { plugins: [ 'woocommerce', 'polylang' ], demo: false } } );

	test( 'search, menus and the contact page follow the open page, and the shop stays whole', async ( {
		agent,
		site,
	} ) => {
		await useClassicTheme( site );
		const pairs = await addTranslatedContent( site );
		await site.php( `
			$model = new PLL_Admin_Model( $options = new WP_Syntex\\Polylang\\Options\\Options() );
			$model->languages->add( [ 'locale' => 'zh_TW', 'slug' => 'zh', 'name' => '中文' ] );
			$model->languages->add( [ 'locale' => 'en_US', 'slug' => 'en', 'name' => 'English' ] );
			$options->save();` );
		const [ tea ] = await site.php(
			`foreach ( $args as [ $zh, $en ] ) {
				pll_set_post_language( $zh, 'zh' );
				pll_set_post_language( $en, 'en' );
				pll_save_post_translations( compact( 'zh', 'en' ) );
			}
			foreach ( [ 'zh', 'en' ] as $column => $slug ) {
				$menus[ $slug ] = wp_create_nav_menu( $slug );
				$item = fn ( $fields ) => wp_update_nav_menu_item( $menus[ $slug ], 0, $fields + [ 'menu-item-status' => 'publish' ] );
				$item( [ 'menu-item-type' => 'post_type', 'menu-item-object' => 'page', 'menu-item-object-id' => $args[0][ $column ] ] );
				$item( [ 'menu-item-title' => "Sale $slug", 'menu-item-url' => home_url( "/shop/?sale=$slug" ) ] );
			}
			register_nav_menu( 'main', 'Main' );
			set_theme_mod( 'nav_menu_locations', [ 'main' => $menus['zh'] ] );
			PLL()->options['nav_menus'] = [ get_stylesheet() => [ 'main' => $menus ] ];
			PLL()->options['hide_default'] = true;
			PLL()->options->save();
			update_option( 'woocommerce_coming_soon', 'no' );
			delete_option( 'rewrite_rules' );
			$tea = new WC_Product_Simple();
			$tea->set_props( [ 'name' => 'Oolong', 'regular_price' => '800' ] );
			return [ $tea->save() ];`,
			pairs
		);
		await followsEachLanguage( agent, site, '/en' );

		await agent.open( '/en/' );
		const { targets } = await agent.call( 'get_navigation_targets' );
		expect( targets ).toContainEqual( { id: 'home', label: 'Home', url: `${ site.url }/en/` } );
		expect( ( await labelsOf( agent ) ).filter( ( label ) => /^Sale/.test( label ) ) ).toEqual(
			[ 'Sale en' ]
		);
		// The free Polylang does not translate products.
		expect( await agent.call( 'search_products', { keyword: 'oolong' } ) ).toMatchObject( {
			products: [ { id: tea } ],
		} );
		expect( await agent.call( 'add_to_cart', { productId: tea } ) ).toMatchObject( {
			added: 1,
		} );
	} );
} );
