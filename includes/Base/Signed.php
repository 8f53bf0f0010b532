<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

// phpcs:disable WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_encode -- A firewall may block the text.
// phpcs:disable WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_decode

/** Values that the browser carries for the server, and cannot change. */
final class Signed {
	/**
	 * @param array<mixed> $values
	 * @param array<mixed> $context What must be the same when they are read.
	 */
	public static function write( array $values, array $context ): string {
		$content = base64_encode( (string) wp_json_encode( array( time(), $values ) ) );
		return self::signature( $content, $context ) . ".$content";
	}

	/**
	 * @param mixed        $given
	 * @param array<mixed> $context
	 * @return ?array<mixed> Null if they are forged, too old, or from another context.
	 */
	public static function read( $given, array $context, int $life_seconds ): ?array {
		list( $signature, $content ) = explode( '.', Settings::text( $given ) . '.', 3 );
		if ( ! hash_equals( self::signature( $content, $context ), $signature ) ) {
			return null;
		}
		list( $time, $values ) = json_decode( base64_decode( $content ), true );
		return time() - $time > $life_seconds ? null : $values;
	}

	/** @param array<mixed> $context */
	private static function signature( string $content, array $context ): string {
		return hash_hmac( 'sha256', wp_json_encode( $context ) . $content, wp_salt( 'nonce' ) );
	}
}
