/** api-fetch rejects with a plain object, which has a message and a code but is no Error. */
export const messageOf = ( thrown: unknown ): string =>
	String( Object( thrown ).message ?? thrown );

export const codeOf = ( thrown: unknown ): unknown => Object( thrown ).code;
