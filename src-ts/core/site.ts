import type { PageKind } from './page';

/** What PHP tells every bundle of the site. */
export interface SiteConfig {
	version: string;
	restRoot: string;
	/** Arguments that give a request the language of the open page. */
	restQuery?: Record< string, string >;
	/** Where the tools are offered, as the server is to be told. */
	surface: string;
	/** The addresses of the pages that tools read, by their kind. */
	pages: { home: string } & Partial< Record< PageKind, string > >;
	/** Tells one account from another, and is no credential. Empty for a guest. */
	visitor?: string;
	/** False while the whole site is in coming-soon mode. */
	posts: boolean;
	shop: 'open' | 'coming_soon' | 'missing';
	/** False if WooCommerce lacks something that the cart's tools need. */
	cart?: boolean;
}

/** How far the browser took the tools. */
export interface Registration {
	registered: string[];
	rejected: string[];
	/** Why agents can see no tool at all. */
	problem?: 'no_api' | 'insecure' | 'permissions_policy' | 'origin_agent_cluster';
}
