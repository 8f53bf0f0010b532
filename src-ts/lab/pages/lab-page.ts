import { cartPanel } from '../cart-panel';
import { consolePanel } from '../console-panel';
import { column } from '../dom';
import type { Lab } from '../lab';
import { createPreviewPanel } from '../preview-panel';
import { createWorkbench } from '../evals/workbench';
import { resultsPanel } from '../results-panel';
import { statusBanner } from '../status-banner';

export function labPage( lab: Lab ): HTMLElement[] {
	const { toolbox, cart, contact } = lab;
	const preview = cart && createPreviewPanel( lab, cart );
	const bench = createWorkbench( lab, { contact, preview } );
	return [
		statusBanner( lab ),
		column( bench.recorder, bench.timeline, consolePanel( toolbox ) ),
		column(
			bench.grade,
			resultsPanel( toolbox ),
			cart && cartPanel( cart, bench.beforeCartReset ),
			preview?.element,
			contact.element
		),
		bench.library,
	];
}
