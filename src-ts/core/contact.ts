export const DRAFT_FIELDS = [ 'name', 'email', 'subject', 'message' ] as const;

export type Draft = Record< ( typeof DRAFT_FIELDS )[ number ], string >;

export interface ContactPort {
	/** Puts the draft before the person. Resolves to any more fields for the tool's result. */
	fill: ( draft: Draft ) => Promise< object >;
}
