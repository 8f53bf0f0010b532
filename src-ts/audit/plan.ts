import type { SiteConfig } from '../core/site';

/** What a check must know of the shop to read its pages. */
export interface ShopFacts extends SiteConfig {
	decimalSeparator: string;
	/** Whether the product pages show prices with tax. */
	showsTax: boolean;
	/** By currency code. */
	symbols: Record< string, string >;
	/** WooCommerce's own words on its button, in each of the site's languages. */
	usualLabels: string[];
}

/** From includes/Owner/Audit/Plan.php. */
export interface Plan {
	ids: number[];
	/** The names of the plugins that are hooked on each part of a sale. */
	hooked: Record< 'price' | 'form' | 'total', string[] >;
	/** The checker, after the scripts that it needs. */
	scriptUrls: string[];
	/** Whether shoppers get the shop's pages today, and so the copies in a page cache. */
	isLive: boolean;
	shop: ShopFacts;
}

export interface Entry {
	id: number;
	name: string;
	url: string;
	/** Whether the owner's settings put it in the shop's search. */
	isListed: boolean;
	categories: { id: number; name: string }[];
}

export type Scope = 'sample' | 'all';

export const PLAN_ROUTE = 'webmcp-lab/v1/check';
