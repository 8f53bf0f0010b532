/** Something that a product's own form asks for, such as an engraving. */
export interface ProductField {
	name: string;
	/** `unsupported` is what only the product's page can take, such as an upload. */
	type: 'text' | 'number' | 'choice' | 'checkbox' | 'unsupported';
	required: boolean;
	surcharge?: number;
	choices?: { value: string; surcharge?: number }[];
	multiple?: true;
	/** The page shows it only after some other choice. */
	conditional?: true;
	default?: string;
	maxLength?: number;
	min?: string;
	max?: string;
	format?: string;
}
