import type { KeywordFailure, SearchLimits } from './search';

interface Quote {
	/** Null if the shop names no price, hides it, or leaves it to the page. */
	price: number | null;
	/** Present when the variations differ in price. */
	priceMax?: number;
	/** Whether some choices cost more. Present when there are choices. */
	priceIsFrom?: boolean;
	priceHidden?: true;
	/** Only the page at `url` can tell the price. */
	useProductPage?: true;
	url?: string;
	inStock: boolean;
}

interface Pricing {
	currency: string;
	/** Present when the shop charges tax. */
	taxIncluded?: boolean;
}

export interface ProductSummary extends Quote {
	position: number;
	id: number;
	name: string;
	/** The struck-out price. */
	regularPrice?: number;
	/** Given when the search is in that order. */
	rating?: { average: number; count: number };
	hasOptions?: true;
	/** With `options`, what an add takes, where the conditions leave one variation. */
	variationId?: number;
	options?: Record< string, string >;
	/** It has only the pieces of a word. Such products come after those that have the word. */
	looseMatch?: true;
	/** The keyword is only in its description. Such products come last. */
	mentionOnly?: true;
}

/** What the shop does have, when a search finds nothing. */
export type Alternatives =
	| ( { categories: string[]; unknownCategory?: true } & KeywordFailure )
	| {
			without: string[];
			total: number;
			totalIs: '' | 'about' | 'over';
			cheapest: number | null;
			colors: string[];
			sizes: string[];
	  };

export interface Choice {
	name: string;
	values: string[];
}

export interface Variation extends Quote {
	variationId: number;
	/** The value "any" leaves that choice to the shopper. */
	options: Record< string, string >;
}

export interface Product extends Quote {
	id: number;
	name: string;
	url: string;
	description: string;
	externalUrl?: string;
	choices?: Choice[];
	variations?: Variation[];
	children?: ( Quote & { id: number; name: string } )[];
}

/** Parts are the variations of a product or the children of a group. They come a page at a time. */
export interface ProductAnswer extends Pricing {
	product: Product;
	partCount: number;
	partPages: number;
	/** SKU, brands, picture, rating, measures, the button's label and the limits of the quantity. */
	facts?: object;
	/** What else the page says beside the price and the button. */
	notes?: string;
	/** The page's further tabs. */
	details?: { title: string; text: string }[];
	/** The owner's upsells. */
	related?: { id: number; name: string }[];
	/** What the product's form asks for, beyond its variations. */
	fields?: object[];
	reviews?: { rating?: number; text: string; date: string }[];
	/** The site leaves this product to its own page. */
	leftToPage?: true;
	/** The product is hidden from the catalogue, and another page is open. */
	onlyOnItsPage?: true;
}

export interface ProductSearch extends Pricing, SearchLimits {
	total: number;
	products: ProductSummary[];
	alternatives?: Alternatives;
}
