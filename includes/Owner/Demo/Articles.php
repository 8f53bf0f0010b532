<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Content\Contact\Finder;
use WebMCPLab\Content\Navigation\Link;

/** The demo's post and pages. Only the post may hold the word 測試, which a task searches for. */
final class Articles {
	private const CONTACT_FORM = '<form method="post">
<p><label>姓名 Name<br><input name="your-name" autocomplete="name" required></label></p>
<p><label>Email<br><input name="your-email" type="email" autocomplete="email" required></label></p>
<p><label>主旨 Subject<br><input name="your-subject" required></label></p>
<p><label>內容 Message<br><textarea name="your-message" rows="5" required></textarea></label></p>
<p><button>送出 Send</button></p>
</form>';

	/** By slug: the type, the title, then the paragraphs. */
	private const ARTICLES = array(
		'testing-webmcp-tools' => array(
			'post',
			'如何測試 WebMCP 工具',
			'測試 WebMCP 工具有三個重點：Agent 是否選對工具、參數是否正確，以及是否在該停的地方停下來。',
			'同一個任務至少跑三輪，因為模型每次的做法可能不同。最後要核對購物車的實際狀態，不要只看回答。',
			'Testing WebMCP tools comes down to three checks: the right tool, the right arguments, and stopping'
				. ' where asked. Run each task three times, and check the real cart.',
		),
		'pricing'              => array(
			'page',
			'價格 Pricing',
			'商品價格以新台幣計。鍵盤與耳機免運費，外套每筆訂單運費 60 元。',
			'Prices are in New Taiwan dollars. Keyboards and headphones ship free; jackets ship for 60 an order.',
		),
		'docs'                 => array(
			'page',
			'說明文件 Docs',
			'瀏覽器 Agent 可以在本站搜尋文章與商品、整理購物車並準備結帳預覽，但不會下單或付款。',
			'A browser agent can search this site, fill the cart and prepare a checkout preview. It never orders or pays.',
		),
		'contact'              => array(
			'page',
			'聯絡我們 Contact',
			'這是示範表單，不會寄出任何訊息。This is a demo form: it sends nothing.',
		),
		'returns-policy'       => array(
			'page',
			'退貨政策 Returns policy',
			'收到商品後七天內可以退貨，商品須保持完整包裝。',
			'You may return an item within seven days of delivery, in its full packaging.',
		),
	);

	/**
	 * The demo's pages are destinations whatever menus the site has.
	 *
	 * @param Link[] $links
	 * @return Link[]
	 */
	public static function add_links( array $links ): array {
		$link    = static fn ( string $slug ): ?Link => Link::to_post( Inventory::get()['posts'][ $slug ] ?? 0 );
		$returns = $link( 'returns-policy' );
		$own     = array( $link( 'pricing' ), $link( 'docs' ), $returns ? $returns->under( $link( 'docs' ) ) : null );
		return array_merge( $links, array_filter( $own ) );
	}

	/** The demo's contact page gives way to any that the site has, unless the owner has made it theirs. */
	public static function stand_in_contact_page(): int {
		$id = Inventory::get()['posts']['contact'] ?? 0;
		return $id && false !== strpos( get_post_field( 'post_content', $id, 'raw' ), self::CONTACT_FORM ) ? $id : 0;
	}

	/**
	 * The demo's returns policy is not that of a shop's own goods.
	 *
	 * @param int[] $pages
	 * @return int[]
	 */
	public static function without_false_policy( array $pages ): array {
		$text = self::originals()['returns-policy']->content;
		return array_filter(
			$pages,
			static fn ( int $id ): bool => get_post_field(
				'post_content',
				$id ? $id : -1,
				'raw'
			) !== $text || ! OwnContent::has_products()
		);
	}

	/** @return array<string, Original> By slug. */
	public static function originals(): array {
		$originals = array();
		foreach ( self::ARTICLES as $slug => $article ) {
			$blocks = array_map(
				static fn ( string $text ): string => "<!-- wp:paragraph --><p>$text</p><!-- /wp:paragraph -->",
				array_slice( $article, 2 )
			);
			if ( 'contact' === $slug ) {
				$blocks[] = '<!-- wp:html -->' . self::CONTACT_FORM . '<!-- /wp:html -->';
			}
			$originals[ $slug ] = new Original( $article[0], $article[1], implode( "\n\n", $blocks ) );
		}
		return $originals;
	}

	/** @return array<string, Original> By slug. Where the site has such a page of its own, the demo adds no rival. */
	public static function missing(): array {
		return array_filter(
			self::originals(),
			static fn ( Original $original, string $slug ): bool => ! Inventory::has_post( $slug )
				&& ! get_page_by_path( $slug, OBJECT, array( 'post', 'page' ) )
				&& ! ( 'contact' === $slug && Finder::contact_page() ),
			ARRAY_FILTER_USE_BOTH
		);
	}

	/**
	 * @param array<string, Original> $articles    By slug.
	 * @param bool $is_site_new If so, nothing can refer to a deleted post, and the post gets the id 9.
	 */
	public static function install( array $articles, bool $is_site_new ): void {
		// WP-CLI has no user, and without one WordPress would strip the form.
		kses_remove_filters();
		remove_action( 'transition_post_status', '_wp_auto_add_pages_to_menu' );
		foreach ( $articles as $slug => $article ) {
			$id = wp_insert_post(
				array(
					'import_id'    => $is_site_new && 'post' === $article->type ? 9 : 0,
					'post_type'    => $article->type,
					'post_name'    => $slug,
					'post_title'   => $article->title,
					'post_content' => $article->content,
					'post_status'  => 'publish',
				)
			);
			Inventory::add( 'posts', $slug, $id );
		}
		kses_init();
	}
}
