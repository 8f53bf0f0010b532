/** What a search says when it could not read all that matches. */
export interface SearchLimits {
	/** The keyword with one slip mended. */
	interpretedAs?: string;
	totalIsEstimate?: true;
	/** A match that belongs on this page may be missing. */
	incomplete?: true;
}

/** Why a keyword found nothing. */
export interface KeywordFailure {
	/** Empty if each word is found, but never all together. */
	failedWords?: string[];
	/** The tag of the language that the site is written in. */
	language?: string;
}

const LONGEST_WORD = 40;

export function keywordHint(
	subject: string,
	{ failedWords = [], language }: KeywordFailure
): string {
	const words = failedWords
		.map( ( word ) => `"${ word.slice( 0, LONGEST_WORD ) }"` )
		.join( ' or ' );
	const cause = words
		? `No ${ subject } has ${ words }.`
		: `No ${ subject } has all these words.`;
	const name =
		language &&
		new Intl.DisplayNames( 'en', { type: 'language' } ).of(
			language.replace( /-(formal|informal|ao90)$/, '' )
		);
	return name
		? `${ cause } The site is written in ${ name }: try other or fewer words in that language.`
		: cause;
}

export const limitsNote = ( { incomplete }: SearchLimits ): object =>
	incomplete
		? {
				note: 'Not all matches could be checked, so the total and the order may be incomplete. Narrow the search.',
			}
		: {};
