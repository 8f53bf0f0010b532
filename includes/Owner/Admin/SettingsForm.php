<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Url;
use WebMCPLab\Content\Navigation\Link;
use WebMCPLab\Storefront\Token;

/**
 * Turns what the owner typed into settings, and says what could not be used.
 *
 * @phpstan-import-type Values from Settings
 * @phpstan-import-type Row from Settings
 */
final class SettingsForm {
	/**
	 * @param mixed $typed
	 * @return Values
	 */
	public static function sanitize( $typed ): array {
		$typed = (array) $typed;
		$rows  = array_filter( (array) ( $typed['destinations'] ?? null ), 'is_array' );
		return Settings::sanitize(
			array(
				'destinations'       => array_column( array_filter( array_map( array( self::class, 'destination' ), $rows ) ), null, 'id' ),
				'origin_trial_token' => self::token( Settings::text( $typed['origin_trial_token'] ?? null ) ),
			) + $typed
		);
	}

	/**
	 * @param array<mixed> $typed
	 * @return ?Row Null for a row that changes nothing.
	 */
	private static function destination( array $typed ): ?array {
		$label   = Settings::text( $typed['label'] ?? null );
		$address = Settings::text( $typed['url'] ?? null );
		$id      = Link::to_id( Settings::text( $typed['id'] ?? null ) );
		$row     = array(
			'id'     => '' === $id ? Link::to_id( '' === $label ? $address : $label ) : $id,
			'label'  => Link::to_label( $label ),
			'url'    => Url::clean( mb_convert_kana( $address, 'as', 'UTF-8' ) ),
			'hidden' => ! empty( $typed['hidden'] ),
		);
		if ( '' === $row['url'] && ( '' !== $address || ( '' === $id && '' !== $label ) ) ) {
			/* translators: 1: a destination's label, 2: what was typed as its address. */
			self::complain( sprintf( __( 'The destination “%1$s” needs an address that begins with / or https://, not “%2$s”.', 'webmcp-lab' ), '' === $label ? $id : $label, $address ) );
			return array_column( Settings::get()['destinations'], null, 'id' )[ $id ] ?? null;
		}
		return '' !== $row['id'] && ( $row['hidden'] || '' !== $label . $address ) ? $row : null;
	}

	private static function token( string $pasted ): string {
		$token = Token::extract( $pasted );
		if ( '' === $pasted || Token::parse( $token ) ) {
			return $token;
		}
		self::complain( __( 'That is not a whole origin-trial token, so the token was left as it was. Copy it again.', 'webmcp-lab' ) );
		return Settings::get()['origin_trial_token'];
	}

	private static function complain( string $message ): void {
		add_settings_error( Settings::OPTION, md5( $message ), esc_html( $message ) );
	}
}
