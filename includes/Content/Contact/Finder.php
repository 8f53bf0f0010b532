<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Contact;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\Listed;

/** Finds the site's contact page in the open page's language, and the page that holds its contact form. */
final class Finder {
	private const CONTACT_WORD = '/contact|kontakt|聯[絡繫係]|連絡|联[络系]|客服|問い?合/iu';

	/** A whole slug or title. "Contact lenses" is no contact page, unless it has a contact form. */
	private const CONTACT_NAME = '/^\W*((contact|kontakt)(\W?us)?(-\d+|-[a-z]{2})?\W*'
		. '|(聯[絡繫係]|連絡|联[络系])(我們|我们|方式|資訊)?\W*|客服(中心)?|お?問い?合わ?せ)+$/iu';

	/** Pages whose forms also ask for an e-mail address and a text. */
	private const OTHER_PAGE = '/\b(careers?|jobs?|recruit\w*|apply|application|book(ing)?|reserv\w+|regist\w+'
		. '|sign.?up|survey|reviews?|rsvp|hiring|vacanc\w+|employment|work.with.us|join.(us|our|the))\b'
		. '|徵才|招募|招聘|應徵|職缺|加入我們|報名|預約|訂位|申請|問卷/iu';

	/** Drawing a form takes queries of its own, so only the likeliest pages are tried. */
	private const MOST_TRIED = 20;

	/** Empty if the site has no contact form. */
	public static function form_url(): string {
		$page = self::form_page();

		/**
		 * Filters the address of the page with the contact form.
		 *
		 * @param string $url Empty withholds `prepare_contact_message`.
		 */
		$url = apply_filters( 'webmcp_lab_contact_url', $page ? Url::clean( (string) get_permalink( $page ) ) : '' );
		return Url::clean( Settings::text( $url ) );
	}

	/** A contact page may give only an address and a telephone number. */
	public static function contact_page(): int {
		$page = self::form_page();
		return $page ? $page : self::named_page();
	}

	private static function form_page(): int {
		$chosen = Settings::get()['contact_page'];
		// The owner's word is taken, because a page builder or a template may draw the form.
		if ( $chosen && is_post_publicly_viewable( $chosen ) ) {
			return Language::translate_post( $chosen );
		}
		$pages  = self::pages( "(post_content LIKE '%form%' OR post_content LIKE '%wp:block %')" );
		$names  = array_map( static fn ( array $both ): string => implode( ' ', $both ), $pages );
		$named  = (array) preg_grep( self::CONTACT_WORD, $names );
		$plain  = (array) preg_grep( self::OTHER_PAGE, $names, PREG_GREP_INVERT );
		$likely = self::own_language_first( array_keys( $named + $plain ) );
		foreach ( array_slice( $likely, 0, self::MOST_TRIED ) as $id ) {
			if ( Forms::is_on_page( $id ) ) {
				return $id;
			}
		}
		$stand_in  = self::stand_in();
		$is_usable = $stand_in && is_post_publicly_viewable( $stand_in ) && Forms::is_on_page( $stand_in );
		return $is_usable && ! self::named_page() ? $stand_in : 0;
	}

	private static function named_page(): int {
		$is_named = static fn ( array $names ): bool => (bool) preg_grep( self::CONTACT_NAME, $names );
		return self::own_language_first( array_keys( array_filter( self::pages( '1 = 1' ), $is_named ) ) )[0] ?? 0;
	}

	private static function stand_in(): int {
		/**
		 * Filters the contact page of a site that has none of its own. For this plugin's own use.
		 *
		 * @param int $id
		 */
		return (int) apply_filters( 'webmcp_lab_stand_in_contact_page', 0 );
	}

	/**
	 * A form in another language is better than none.
	 *
	 * @param int[] $ids
	 * @return int[]
	 */
	private static function own_language_first( array $ids ): array {
		return array_values( array_unique( array_merge( Listed::keep( $ids, array( 'page' ) ), $ids ) ) );
	}

	/** @return array<int, string[]> The slug and title of each public page that meets the condition, by id. */
	private static function pages( string $condition ): array {
		$posts = Database::wpdb()->posts;
		// phpcs:disable WordPress.DB.PreparedSQL -- The conditions are this class's own literals.
		$rows = Database::wpdb()->get_results(
			"SELECT ID, post_name, post_title FROM $posts
			WHERE post_type = 'page' AND post_status = 'publish' AND post_password = '' AND $condition ORDER BY ID",
			ARRAY_N
		);
		// phpcs:enable
		$pages = array();
		foreach ( (array) $rows as $row ) {
			$pages[ (int) $row[0] ] = array( urldecode( $row[1] ), (string) $row[2] );
		}
		unset( $pages[ self::stand_in() ] );
		return $pages;
	}
}
