import type { CartPort } from '../core/cart';
import type { OpenMemory } from '../core/memory';
import type { Registration, SiteConfig } from '../core/site';
import type { Toolbox } from '../core/toolbox';
import type { ContactPanel } from './contact-panel';

export interface LabConfig extends SiteConfig {
	page: '28' | 'shop' | 'navigation';
	/** Where the content that tasks are made from is read. */
	sampleUrl: string;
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
