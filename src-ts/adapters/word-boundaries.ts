const UNSPACED = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]+/gu;

/**
 * Puts a zero-width space between the words of Chinese, Japanese and Thai text. The server does
 * the matching, but only the browser is sure to have a dictionary.
 */
export const markWordBoundaries = ( text: string ): string =>
	text.replace( UNSPACED, ( run ) =>
		Array.from(
			new Intl.Segmenter( 'zh', { granularity: 'word' } ).segment( run ),
			( word ) => word.segment
		).join( '\u200B' )
	);
