import { createRoot } from '@wordpress/element';
import type { ComponentType } from 'react';
import { CheckPanel } from '../admin/check/check-panel';
import { HistoryPanel } from '../admin/history/history-panel';
import { IndexPanel } from '../admin/index-panel';
import { TasksPanel } from '../admin/tasks/tasks-panel';
import { VisibilityPanel } from '../admin/visibility/visibility-panel';

const PANELS: Record< string, ComponentType > = {
	check: CheckPanel,
	tasks: TasksPanel,
	history: HistoryPanel,
	visibility: VisibilityPanel,
	index: IndexPanel,
};

for ( const container of document.querySelectorAll< HTMLElement >( '[data-webmcp-lab-panel]' ) ) {
	const Panel = PANELS[ container.dataset.webmcpLabPanel ?? '' ] as ComponentType;
	createRoot( container ).render( <Panel /> );
}
