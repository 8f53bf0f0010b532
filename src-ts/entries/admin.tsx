import { createRoot } from '@wordpress/element';
import type { ComponentType } from 'react';
import { CheckPanel } from '../admin/check/check-panel';
import { HistoryPanel } from '../admin/history/history-panel';
import { TasksPanel } from '../admin/tasks/tasks-panel';
import { VisibilityPanel } from '../admin/visibility/visibility-panel';

const PANELS: Record< string, ComponentType > = {
	check: CheckPanel,
	tasks: TasksPanel,
	history: HistoryPanel,
	visibility: VisibilityPanel,
};

const container = document.getElementById( 'webmcp-lab-admin' );
const Panel = PANELS[ container?.dataset.panel ?? '' ];
if ( container && Panel ) {
	createRoot( container ).render( <Panel /> );
}
