<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Text\SynonymList;
use WebMCPLab\Base\Url;
use WebMCPLab\Content\Navigation\Discovery;
use WebMCPLab\Content\Navigation\Link;
use WebMCPLab\Content\Navigation\Registry;
use WebMCPLab\Storefront\Token;

/**
 * Turns what the owner typed into settings. What cannot be used is explained, and kept for the form to show again.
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
		$rows  = array();
		foreach ( array_filter( (array) ( $typed['destinations'] ?? null ), 'is_array' ) as $typed_row ) {
			$row = self::destination( $typed_row, array_keys( $rows ) );
			if ( $row ) {
				$rows[ $row['id'] ] = $row;
			}
		}
		foreach ( Token::SETTINGS as $name ) {
			$typed[ $name ] = self::token( $name, Settings::text( $typed[ $name ] ?? null ) );
		}
		$typed['shop_notes'] = self::notes( Settings::text( $typed['shop_notes'] ?? null ) );
		$values              = Settings::sanitize( array( 'destinations' => $rows ) + $typed );
		$drawn               = json_decode( Settings::text( $typed['drawn'] ?? null ), true );
		return is_array( $drawn ) ? self::beside_other_saves( Settings::sanitize( $drawn ), $values ) : $values;
	}

	/** @return Values The settings as the form shows them. */
	public static function shown(): array {
		return array(
			'destinations' => Registry::owners_rows( Discovery::destinations() ),
			'synonyms'     => SynonymList::typed(),
		) + Settings::get();
	}

	/**
	 * @param Values $drawn
	 * @param Values $typed
	 * @return Values
	 */
	private static function beside_other_saves( array $drawn, array $typed ): array {
		$in_parts = static fn ( array $values ): array => array(
			'synonyms'     => preg_split( '/\r?\n/', $values['synonyms'] ?? '' ),
			'destinations' => array_combine(
				preg_filter( '/^/', 'row ', array_column( $values['destinations'], 'id' ) ),
				$values['destinations']
			),
		) + $values;
		$edits    = new Edits();
		$merged   = $edits->merge( $in_parts( $drawn ), $in_parts( $typed ), $in_parts( self::shown() ) );
		$message  = __(
			'One of your changes was not saved, as that setting has been changed elsewhere meanwhile. Look at it, and save again if you want yours.',
			'webmcp-lab'
		);
		foreach ( $edits->clashes as $key ) {
			self::refuse( (string) $key, Settings::text( $typed[ $key ] ?? null ), $message );
		}
		return Settings::sanitize( array( 'synonyms' => implode( "\n", $merged['synonyms'] ) ) + $merged );
	}

	/**
	 * @return array<string, mixed> What this user's last save refused: tokens by their setting, and rows by "row <id>".
	 */
	public static function refused(): array {
		return array_filter( (array) get_transient( self::transient() ) );
	}

	public static function forget_refused(): void {
		delete_transient( self::transient() );
	}

	/**
	 * @param array<mixed>          $typed
	 * @param array<int|string>     $earlier_ids
	 * @return ?Row
	 */
	private static function destination( array $typed, array $earlier_ids ): ?array {
		$label   = Settings::text( $typed['label'] ?? null );
		$address = Settings::text( $typed['url'] ?? null );
		$id      = Link::to_id( Settings::text( $typed['id'] ?? null ) );
		$is_new  = '' === $id || ! empty( $typed['is_new'] );
		$row     = array(
			'id'     => '' === $id ? Link::to_id( '' === $label ? $address : $label ) : $id,
			'label'  => Link::to_label( $label ),
			'url'    => Url::clean( mb_convert_kana( $address, 'as', 'UTF-8' ) ),
			'hidden' => ! empty( $typed['hidden'] ),
		) + wp_array_slice_assoc( $typed, array( 'target' ) );
		if ( '' === $label . $address && ( $is_new ? '' === $id : ! $row['hidden'] ) ) {
			return null;
		}

		$found   = array_column( Discovery::destinations(), 'id' );
		$saved   = array_column( Settings::get()['destinations'], null, 'id' );
		$renames = ! $is_new && '' === $address
			&& ( in_array( $id, $found, true ) || '' === ( $saved[ $id ]['url'] ?? '' ) );
		$fault   = $renames ? '' : self::fault_of( '' === $label ? $id : $label, $address, $row['url'] );
		if ( '' !== $fault ) {
			$as_typed = array( 'url' => $address ) + compact( 'id', 'label' ) + $row;
			self::refuse( $is_new ? 'row ' : "row $id", $as_typed, $fault );
			return $is_new ? null : $saved[ $id ] ?? null;
		}
		$wanted   = '' === $row['id'] ? 'link' : $row['id'];
		$taken    = $is_new
			? array( '', ...$found, ...array_map( 'strval', array_merge( $earlier_ids, array_keys( $saved ) ) ) )
			: array();
		$is_taken = array_flip( $taken );
		for ( $number = 2; isset( $is_taken[ $row['id'] ] ); $number++ ) {
			$row['id'] = "$wanted-$number";
		}
		if ( $number > 2 ) {
			$message = sprintf(
				/* translators: 1, 2: ids of destinations. */
				__( 'Another destination has the id “%1$s”, so the new one is “%2$s”.', 'webmcp-lab' ),
				$wanted,
				$row['id']
			);
			add_settings_error( Settings::OPTION, 'renamed', esc_html( $message ), 'info' );
		}
		return $row;
	}

	private static function fault_of( string $label, string $typed, string $url ): string {
		if ( '' === $url ) {
			return sprintf(
				/* translators: 1: a destination's label, 2: what was typed as its address. */
				__(
					'The destination “%1$s” needs an address that begins with / or https://, not “%2$s”.',
					'webmcp-lab'
				),
				$label,
				$typed
			);
		}
		return Link::is_action( $url )
			? sprintf(
				/* translators: %s: a destination's label. */
				__(
					'The address of “%s” does something, such as adding to the cart or logging out. A destination may only show a page.',
					'webmcp-lab'
				),
				$label
			)
			: '';
	}

	/** @param value-of<Token::SETTINGS> $name */
	private static function token( string $name, string $pasted ): string {
		$token = Token::extract( $pasted );
		if ( '' === $pasted || Token::parse( $token ) ) {
			return $token;
		}
		self::refuse(
			$name,
			$pasted,
			__(
				'That is not a whole origin-trial token, so the token was left as it was. Copy it again.',
				'webmcp-lab'
			)
		);
		return Settings::get()[ $name ];
	}

	private static function notes( string $typed ): string {
		$notes = str_replace( "\r\n", "\n", $typed );
		if ( mb_strlen( $notes ) <= RulesFields::LONGEST_NOTES ) {
			return $notes;
		}
		/* translators: %d: a number. */
		$message = __( 'The notes for agents take up to %d characters, so they were left as they were.', 'webmcp-lab' );
		self::refuse( 'shop_notes', $typed, sprintf( $message, RulesFields::LONGEST_NOTES ) );
		return Settings::get()['shop_notes'];
	}

	/** @param string|array<mixed> $typed */
	private static function refuse( string $key, $typed, string $message ): void {
		add_settings_error( Settings::OPTION, md5( $message ), esc_html( $message ) );
		set_transient( self::transient(), array( $key => $typed ) + self::refused(), HOUR_IN_SECONDS );
	}

	private static function transient(): string {
		return 'webmcp_lab_refused_' . get_current_user_id();
	}
}
