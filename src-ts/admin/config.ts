import type { SiteConfig } from '../core/site';

/** From includes/Owner/Admin/Bundle.php. */
export interface AdminSite extends SiteConfig {
	homeUrl: string;
	locale: string;
	hasDemo: boolean;
	connectorsUrl: string;
	tasksUrl: string;
	checkUrl: string;
	historyUrl: string;
}

export const adminSite = (): AdminSite => Reflect.get( window, 'webmcpLabConfig' );
