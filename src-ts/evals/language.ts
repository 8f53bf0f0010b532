export const LANGUAGES = [ 'en', 'zh_TW' ] as const;

export type Language = ( typeof LANGUAGES )[ number ];

/** One text, or one for each language. */
export type Text = string | Partial< Record< Language, string > >;

export const translations = ( text: Text ): string[] =>
	typeof text === 'string' ? [ text ] : Object.values( text );

export const inLanguage = ( text: Text, language: Language ): string =>
	typeof text === 'string' ? text : ( text[ language ] ?? translations( text )[ 0 ] ?? '' );

/** The nearest language to a tag such as `zh-TW`. */
export const languageOf = ( tag: string ): Language => ( /^zh/i.test( tag ) ? 'zh_TW' : 'en' );
