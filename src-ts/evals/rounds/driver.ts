import type { Cart } from '../../core/cart';
import type { SiteConfig } from '../../core/site';
import type { PageTool } from '../agents/agent';
import type { Language } from '../language';
import type { Run } from '../runs/run';
import type { GuestRequest } from './guest-request';

/** One tab of a guest. */
export interface Tab {
	tools: () => Promise< PageTool[] >;
	execute: ( tool: string, args: Record< string, unknown > ) => Promise< unknown >;
	/** Resolves to whether the page has any. */
	waitForTools: () => Promise< boolean >;
	/** How often it has set out for an address. */
	navigations: () => number;
	/** The function may be sent as text, so it can use nothing from around it. */
	look: < Seen >( look: ( page: Document ) => Seen ) => Promise< Seen >;
	address: () => string;
	via: () => Run[ 'via' ];
	close: () => unknown;
}

export interface RoundGuest {
	open: ( address: string ) => Promise< Tab >;
	request: GuestRequest;
	/** Absent if there is no test customer. */
	logIn?: () => Promise< void >;
	/** Closes their tabs, and may give the last as a JPEG in base64. */
	closeTabs: () => Promise< string | void >;
	discard?: () => Promise< void >;
}

/** What plays the rounds: frames in wp-admin, or the command's own browser. */
export interface Driver {
	/** Without any user name and password. */
	url: string;
	/** `page` is any other page with WebMCP tools. */
	mode: 'lab' | 'storefront' | 'page';
	/** Absent if the page is not this plugin's. */
	config?: SiteConfig;
	/** The tools of the home page, if they are known. Empty while storefront mode is off. */
	storefrontTools?: string[];
	language: Language;
	browser: string;
	newGuest: () => Promise< RoundGuest >;
	/** Turns the Store API's cart into the tools' one. */
	toCart: ( store: never ) => Cart;
	/** Takes secrets out of a run. */
	redact?: ( run: Run ) => Run;
}
