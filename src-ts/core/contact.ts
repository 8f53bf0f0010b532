export const DRAFT_FIELDS = [ 'name', 'email', 'subject', 'message' ] as const;

export type Draft = Record< ( typeof DRAFT_FIELDS )[ number ], string >;

/** A draft that stands in a form. */
export interface EnteredDraft {
	/** Puts back what was there. Returns the earlier texts of the fields that the person has edited since. */
	undo: () => string[];
	/** Called once the form may have been sent, or no longer shows the draft, with the texts that it displaced. */
	onGone: ( listener: ( displaced: string[] ) => void ) => void;
}

/** A text that is not in the form. With `maxLength` it was too long, and without it there was no field. */
export interface LeftOut {
	text: string;
	maxLength?: number;
	/** The form has a field that may be for it, which is left to the person. */
	mayHaveField?: boolean;
}

export type OnFilled = ( leftOut: LeftOut[], entered?: EnteredDraft ) => void;

export interface ContactPort {
	/** Puts the draft before the person. Resolves to any more fields for the tool's result. */
	fill: ( draft: Draft, signal?: AbortSignal ) => Promise< object >;
}
