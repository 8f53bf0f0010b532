<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

/** Lays what was changed in a form over what has been saved since it was drawn, as from another tab. */
final class Edits {
	/** @var array<int|string> What both changed. It stays as it was saved. */
	public array $clashes = array();

	/**
	 * @param array<mixed> $drawn
	 * @param array<mixed> $typed
	 * @param array<mixed> $stored
	 * @return array<mixed>
	 */
	public function merge( array $drawn, array $typed, array $stored ): array {
		foreach ( array_keys( $typed + $drawn ) as $key ) {
			list( $was, $own, $now ) = array( $drawn[ $key ] ?? null, $typed[ $key ] ?? null, $stored[ $key ] ?? null );
			if ( $own === $was || $own === $now ) {
				continue;
			}
			if ( $now === $was ) {
				$stored[ $key ] = $own;
			} elseif ( ! is_array( $own ) || ! is_array( $now ) ) {
				$this->clashes[] = $key;
			} elseif ( wp_is_numeric_array( $own + $now ) ) {
				$stored[ $key ] = self::merge_lists( (array) $was, $own, $now );
			} else {
				$stored[ $key ] = $this->merge( (array) $was, $own, $now );
			}
		}
		return $stored;
	}

	/**
	 * @param array<mixed> $drawn
	 * @param array<mixed> $typed
	 * @param array<mixed> $stored
	 * @return list<mixed>
	 */
	public static function merge_lists( array $drawn, array $typed, array $stored ): array {
		return array_values(
			array_merge( array_diff( $stored, array_diff( $drawn, $typed ) ), array_diff( $typed, $drawn, $stored ) )
		);
	}
}
