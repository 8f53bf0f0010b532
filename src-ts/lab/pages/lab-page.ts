import { cartPanel } from '../cart-panel';
import { consolePanel } from '../console-panel';
import { column } from '../dom';
import type { Lab } from '../lab';
import { createPreviewPanel } from '../preview-panel';
import { recorderPanels } from '../recorder';
import { resultsPanel } from '../results-panel';
import { statusBanner } from '../status-banner';

export function labPage( lab: Lab ): HTMLElement[] {
	const { toolbox, cart, contact } = lab;
	const preview = cart && createPreviewPanel( lab, cart );
	const recorder = recorderPanels( lab, () => {
		contact.clear();
		preview?.clear();
	} );
	return [
		statusBanner( lab ),
		column( ...recorder, consolePanel( toolbox ) ),
		column(
			resultsPanel( toolbox ),
			cart && cartPanel( cart ),
			preview?.element,
			contact.element
		),
	];
}
