import type { Destination } from './navigation';
import type { ObjectSchema } from './schema';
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
	| 'notEntered'
	| 'undo'
	| 'undone'
	| 'undonePartly'
	| 'undoFailed'
	| 'undoTooLate'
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
	| 'checkout'
	| 'shippingChosen'
	| 'shippingMoved'
	| 'tooLong'
	| 'earlierText'
	| 'payment'
	| 'totalMayChange'
	| 'otherCurrency'
	| 'ask'
	| 'allow'
	| 'deny',
	string
>;

/** A WordPress Ability that the owner has allowed. */
export interface Ability {
	name: string;
	toolName: string;
	title: string;
	description: string;
	readOnly: boolean;
	input: ObjectSchema;
}

/** Resolves to whether the person allows an action. */
export type AskConsent = (
	title: string,
	args: object,
	signal?: AbortSignal
) => Promise< boolean >;

/** From includes/Storefront/Config.php. */
export interface StorefrontConfig extends SiteConfig {
	disabledTools: string[];
	destinations: Destination[];
	/** Empty if the site has no contact form. */
	contactUrl: string;
	/** A pattern for the words that show a form is not for contact. */
	otherForms: string;
	/** The bundle with the cart, the contact form and the cards. */
	actionsUrl: string;
	abilities: Ability[];
	/** The bundle that offers them. */
	abilitiesUrl: string;
	/** Where a member gets a REST nonce. Empty for a guest. */
	nonceUrl: string;
	text: Wording;
	/** Where calls are reported, each tool's step, and the arguments that are kept. Absent while counting is off. */
	activity?: { url: string; steps: Record< string, string >; kept: string[] };
}
