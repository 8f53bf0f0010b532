import type { CartPort } from '../core/cart';
import type { LabPage } from '../core/lab-pages';
import type { OpenMemory } from '../core/memory';
import type { Registration, SiteConfig } from '../core/site';
import type { Toolbox } from '../core/toolbox';
import type { ContactPanel } from './contact-panel';

export interface LabConfig extends SiteConfig {
	page: LabPage;
	isAdministrator: boolean;
}

/** What the entry point hands to a lab page. */
export interface Lab {
	config: LabConfig;
	toolbox: Toolbox;
	registration: Promise< Registration >;
	openMemory: OpenMemory;
	contact: ContactPanel;
	cart?: CartPort;
}
