<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Contact;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Url;
use WebMCPLab\Content\Navigation\Link;

/** Finds the page that holds the site's contact form. */
final class Finder {
	private const CONTACT_WORD = '/contact|kontakt|聯[絡繫係]|連絡|联[络系]|客服|問い?合/iu';

	/** Drawing a form takes queries of its own, so only the likeliest pages are tried. */
	private const MOST_TRIED = 20;

	/** Some form plugins draw a form only once a request. */
	private static ?int $form_page = null;

	/** Empty if the site has no contact form. */
	public static function form_url(): string {
		/**
		 * Filters the address of the page with the contact form.
		 *
		 * @param string $url Empty withholds `prepare_contact_message`.
		 */
		return Url::clean( Settings::text( apply_filters( 'webmcp_lab_contact_url', Link::to_post( self::form_page() )->url ?? '' ) ) );
	}

	/** A contact page may give only an address and a telephone number. */
	public static function contact_page(): int {
		return self::form_page() ? self::form_page() : (int) array_key_first( self::pages( "post_name IN ('contact', 'contact-us')" ) );
	}

	private static function form_page(): int {
		self::$form_page ??= self::search();
		return self::$form_page;
	}

	private static function search(): int {
		$chosen = Settings::get()['contact_page'];
		// The owner's word is taken, because a page builder or a template may draw the form.
		if ( $chosen && is_post_publicly_viewable( $chosen ) ) {
			return $chosen;
		}
		$pages = self::pages( "(post_content LIKE '%form%' OR post_content LIKE '%wp:block %')" );
		$named = array_filter( $pages, array( self::class, 'is_named_contact' ) );
		foreach ( array_slice( array_keys( $named + $pages ), 0, self::MOST_TRIED ) as $id ) {
			if ( Forms::has_contact_form( (string) get_post_field( 'post_content', $id, 'raw' ) ) ) {
				return $id;
			}
		}
		return 0;
	}

	private static function is_named_contact( string $names ): bool {
		return (bool) preg_match( self::CONTACT_WORD, $names );
	}

	/** @return array<int, string> The slug and title of each public page that meets the condition, by id. */
	private static function pages( string $condition ): array {
		$posts = Database::wpdb()->posts;
		// phpcs:ignore WordPress.DB.PreparedSQL -- The conditions are this class's own literals.
		$rows  = Database::wpdb()->get_results( "SELECT ID, post_name, post_title FROM $posts WHERE post_type = 'page' AND post_status = 'publish' AND post_password = '' AND $condition ORDER BY ID", ARRAY_N );
		$pages = array();
		foreach ( (array) $rows as $row ) {
			$pages[ (int) $row[0] ] = urldecode( $row[1] ) . ' ' . $row[2];
		}
		return $pages;
	}
}
