/** The site cannot run this task at all, which is nobody's failure. */
export class Unsuited extends Error {}

/** No later request to the model could succeed either, as after a refused key. */
export class ModelGone extends Error {}

/** api-fetch rejects with a plain object, and Playwright adds a log to its messages. */
export const messageOf = ( thrown: unknown ): string =>
	String( Object( thrown ).message ?? thrown ).replace( /\nCall log.*/s, '' );
