import type { SiteConfig } from '../core/site';

/** What PHP has put in the filter `webmcp_lab_admin_config`. Each panel names the part that it reads. */
export const adminConfig = < Config >(): Config => Reflect.get( window, 'webmcpLabConfig' );

/** From includes/Owner/Model/Config.php. */
export interface AdminSite extends SiteConfig {
	homeUrl: string;
	locale: string;

	hasDemo: boolean;
	connectorsUrl: string;
	tasksUrl: string;
	checkUrl: string;
	historyUrl: string;
}

export const adminSite = (): AdminSite => adminConfig< { runs: AdminSite } >().runs;
