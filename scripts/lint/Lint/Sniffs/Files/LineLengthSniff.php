<?php
declare( strict_types=1 );

namespace Lint\Sniffs\Files;

use PHP_CodeSniffer\Files\File;
use PHP_CodeSniffer\Standards\Generic\Sniffs\Files\LineLengthSniff as GenericSniff;

/** Allows 120 columns. A line with nothing but one string may be longer, as a translated text cannot be split. */
final class LineLengthSniff extends GenericSniff {
	private const COLUMNS = 120;

	private const ONE_STRING = '/^\s*(?:\'(?:[^\'\\\\]|\\\\.)*\'|"(?:[^"\\\\]|\\\\.)*"),?\s*$/';

	/**
	 * @param File                                         $file
	 * @param array<int, array{line: int, column: int}> $tokens
	 * @param int                                          $next The first token of the following line.
	 */
	protected function checkLineLength( $file, $tokens, $next ): void {
		$line = '';
		for ( $at = $next - 1; $at >= 0 && $tokens[ $at ]['line'] === $tokens[ $next - 1 ]['line']; $at-- ) {
			$line = $file->getTokensAsString( $at, 1 ) . $line;
		}
		$is_exempt = preg_match( self::ONE_STRING, $line ) || preg_match( '#^\s*// phpcs:#', $line );
		if ( ! $is_exempt && mb_strlen( rtrim( $line ) ) > self::COLUMNS ) {
			$file->addError( 'Wrap this line at %s columns.', $next - 1, 'TooLong', array( self::COLUMNS ) );
		}
	}
}
