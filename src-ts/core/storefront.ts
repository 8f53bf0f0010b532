import type { Destination } from './navigation';
import type { SiteConfig } from './site';

/** Translated by includes/Storefront/Wording.php. */
export type Wording = Record<
	| 'region'
	| 'added'
	| 'removed'
	| 'couponApplied'
	| 'couponRemoved'
	| 'drafted'
	| 'unplaced'
	| 'undo'
	| 'undone'
	| 'undoFailed'
	| 'dismiss'
	| 'preview'
	| 'subtotal'
	| 'discount'
	| 'fees'
	| 'shipping'
	| 'noShipping'
	| 'tax'
	| 'taxIncluded'
	| 'total'
	| 'noOrder'
	| 'checkout',
	string
>;

/** What PHP prints on a public page. */
export interface StorefrontConfig extends SiteConfig {
	disabledTools: string[];
	destinations: Destination[];
	/** Empty if the site has no contact form. */
	contactUrl: string;
	text: Wording;
}

export const CONFIG_ID = 'webmcp-lab-config';
