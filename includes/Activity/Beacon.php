<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\Session;

/** Takes the calls that a page reports afterwards. src-ts/adapters/activity.ts is the other side. */
final class Beacon {
	private const QUERY_ARG = 'webmcp_lab_calls';

	private const MOST_BYTES = 65536;
	private const MOST_CALLS = 20;

	/**
	 * @param array<string, mixed> $config What the storefront bundle is told.
	 * @return array<string, mixed>
	 */
	public static function add_to_config( array $config ): array {
		$activity = array(
			'url'   => wp_make_link_relative( add_query_arg( self::QUERY_ARG, 1, Language::home_url() ) ),
			'steps' => Call::STEPS,
			'kept'  => array( 'items', ...Call::WORDS, ...Call::NUMBERS ),
		);
		return $config + ( Recording::is_on() ? compact( 'activity' ) : array() );
	}

	/** No other site can make a browser send the tools' header. */
	public static function receive(): void {
		if (
			'POST' !== sanitize_text_field( wp_unslash( $_SERVER['REQUEST_METHOD'] ?? '' ) ) || ! Url::is_page_request()
		) {
			return;
		}
		// The page may be gone by now.
		ignore_user_abort( true );
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- The request's body.
		$body = json_decode( (string) file_get_contents( 'php://input', false, null, 0, self::MOST_BYTES ), true );
		if ( is_array( $body ) && Recording::is_shoppers_tool() ) {
			Recording::attempt( static fn () => self::record( $body ) );
		}
		Session::discard_changes();
		header_remove( 'Set-Cookie' );
		nocache_headers();
		status_header( 204 );
		exit;
	}

	/** @param array<mixed> $body */
	private static function record( array $body ): void {
		$given = array_slice( (array) ( $body['calls'] ?? null ), 0, self::MOST_CALLS );
		$calls = array_values( array_filter( array_map( array( Call::class, 'from' ), $given ) ) );
		$names = array( 'step' => array_merge( ...array_column( $calls, 'steps' ) ) );
		$asked = array();
		// A retry with a known requestId is the same add.
		$calls = array_filter( $calls, static fn ( Call $call ): bool => 'replayed' !== $call->status );
		foreach ( $calls as $call ) {
			$names[ $call->is_built_in ? 'call' : 'own_call' ][] = $call->tool;
			if ( '' !== $call->code ) {
				$names['failure'][] = "$call->tool $call->code $call->status";
			} elseif ( 'no_results' === $call->status && '' !== trim( $call->args['keyword'] ?? '', '… ' ) ) {
				$names['missed'][] = mb_strtolower( $call->args['keyword'] );
			}
			array_push( $asked, ...$call->product_ids() );
		}
		_prime_post_caches( $asked, false, false );
		$names['product'] = array_filter( array_map( array( self::class, 'product_of' ), $asked ) );

		TotalProof::keep( $body['total'] ?? null );
		Counts::add( $names );
		Timelines::add( Settings::text( $body['visit'] ?? null ), $calls );
		if ( array_intersect( array_column( $calls, 'status' ), Call::OUTAGES ) ) {
			Alerts::check_soon();
		}
	}

	private static function product_of( int $id ): int {
		$ids = array(
			'product'           => $id,
			'product_variation' => (int) wp_get_post_parent_id( $id ),
		);
		return $ids[ (string) get_post_type( $id ) ] ?? 0;
	}
}
