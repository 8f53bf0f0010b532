/** Fills the numbered placeholders of a translated text. */
export const phrase = ( text: string, ...values: ( string | number )[] ): string =>
	text.replace( /%(\d)\$s/g, ( _, place: string ) => String( values[ Number( place ) - 1 ] ) );
