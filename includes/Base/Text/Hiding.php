<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/** Tells from an element's own markup whether a reader can ever see it. */
final class Hiding {
	private const STYLE = '/(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i';

	/** A closed tab or accordion is one click away. */
	private const PANEL = '/tab-?(pane|content)|accordion|toggle-content|until-found/i';

	/** Page builders hide by device, each with classes of its own. */
	private const HIDING_CLASS = '/\S*(?:hid(?:e|den)|-no-)\S*/i';
	private const DEVICES      = array(
		'/desktop|large|\blg\b/i',
		'/\btab(let)?|medium|\bmd\b/i',
		'/\bmob(ile)?|phone|small|\bxs\b/i',
	);

	/** @param callable(string): (string|bool|null) $attribute Null for one that the element lacks. */
	public static function hides( callable $attribute ): bool {
		$class     = (string) $attribute( 'class' );
		$hidden    = $attribute( 'hidden' );
		$is_closed = null !== $hidden || 'true' === $attribute( 'aria-hidden' )
			|| preg_match( self::STYLE, (string) $attribute( 'style' ) );
		return ( $is_closed && ! preg_match( self::PANEL, "$class $hidden {$attribute( 'role' )}" ) )
			|| self::is_on_no_device( $class );
	}

	private static function is_on_no_device( string $class ): bool {
		if ( preg_match_all( self::HIDING_CLASS, $class, $found ) < count( self::DEVICES ) ) {
			return false;
		}
		return ! array_filter( self::DEVICES, static fn ( string $device ): bool => ! preg_grep( $device, $found[0] ) );
	}
}
