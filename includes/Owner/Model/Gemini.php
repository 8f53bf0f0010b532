<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

// phpcs:disable WordPress.NamingConventions.ValidVariableName.UsedPropertyNotSnakeCase -- Gemini's own names.

/** Mends the requests of Google's provider plugin, which drops the signatures that Gemini wants back with its calls. */
final class Gemini {
	/** Google's own stand-in, for a call that the model did not make. */
	private const UNSIGNED = 'skip_thought_signature_validator';

	/** @return array<string, string> The signatures in a reply, by call. */
	public static function signatures_in( string $reply ): array {
		$signatures = array();
		foreach ( json_decode( $reply, false )->candidates[0]->content->parts ?? array() as $part ) {
			if ( isset( $part->functionCall, $part->thoughtSignature ) ) {
				$signatures[ self::key_of( $part->functionCall ) ] = $part->thoughtSignature;
			}
		}
		return $signatures;
	}

	/**
	 * @param array<string, mixed>  $request
	 * @param array<string, string> $signatures
	 * @return array<string, mixed>
	 */
	public static function mend( array $request, array $signatures ): array {
		$body = is_string( $request['body'] ?? null ) ? json_decode( $request['body'] ) : null;
		foreach ( $body->contents ?? array() as $content ) {
			// Of calls that were made together, only the first has one.
			$first = current(
				array_filter( $content->parts, static fn ( object $part ): bool => isset( $part->functionCall ) )
			);
			if ( $first ) {
				$first->thoughtSignature ??= $signatures[ self::key_of( $first->functionCall ) ] ?? self::UNSIGNED;
			}
		}
		return isset( $body->contents ) ? array( 'body' => wp_json_encode( $body ) ) + $request : $request;
	}

	private static function key_of( \stdClass $call ): string {
		return md5( $call->name . wp_json_encode( (array) ( $call->args ?? array() ) ) );
	}
}
