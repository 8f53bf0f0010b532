<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Activity\Period;
use WebMCPLab\Activity\Report;
use WebMCPLab\Base\Lock;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Text\SynonymList;
use WebMCPLab\Owner\AdminRoute;
use WebMCPLab\Owner\Permission;
use WP_Error;
use WP_REST_Request;

/** The REST routes of the Activity tab. */
final class Endpoints {
	public static function register(): void {
		$days = array(
			'type'    => 'integer',
			'minimum' => 1,
			'maximum' => Period::MOST_DAYS,
			'default' => 30,
		);
		$word = array(
			'type'      => 'string',

			'maxLength' => 100,
		);
		AdminRoute::add(
			'GET',
			'/activity',
			array( self::class, 'read' ),
			array( 'days?' => $days ),
			array( Permission::class, 'check_for_activity' )
		);
		AdminRoute::add(
			'POST',
			'/activity/synonym',
			array( self::class, 'add_synonym' ),
			array_fill_keys( array( 'keyword', 'meaning' ), $word )
		);
	}

	/** @return array<string, mixed>|WP_Error */
	public static function read( WP_REST_Request $request ) {
		try {
			$figures = Report::of( new Period( $request['days'] ), 200 );
		} catch ( \RuntimeException $unread ) {
			$message = __( 'The activity could not be read from the database. Try again.', 'webmcp-lab' );
			return new WP_Error( 'activity_not_read', $message, array( 'status' => 500 ) );
		}
		// PHP would write an empty map as a list.
		$figures['before']['calls'] = (object) $figures['before']['calls'];
		return array( 'calls' => (object) $figures['calls'] ) + $figures;
	}

	/** @return array{synonyms: string}|WP_Error */
	public static function add_synonym( WP_REST_Request $request ) {
		// A visitor's comma would begin another member of the group.
		$keyword = trim( (string) preg_replace( '/[\s,，、;；=＝|｜→>]+/u', ' ', $request['keyword'] ) );
		$meaning = trim( (string) preg_replace( '/\s+/u', ' ', $request['meaning'] ) );
		if ( '' === $keyword || '' === $meaning ) {
			return new WP_Error(
				'no_word',
				__( 'Type the word that your shop uses.', 'webmcp-lab' ),
				array( 'status' => 400 )
			);
		}
		$lock = new Lock( Settings::OPTION, 10 );
		$lock->acquire( 5 );
		wp_cache_delete( 'alloptions', 'options' );
		$lines    = array( ...explode( "\n", SynonymList::typed() ), "$keyword, $meaning" );
		$synonyms = trim( implode( "\n", array_unique( array_map( 'trim', $lines ) ) ) );
		Settings::change( compact( 'synonyms' ) );
		$lock->release();
		return compact( 'synonyms' );
	}
}
