import { __ } from '@wordpress/i18n';
import { readJsonText, toJson } from '../../evals/json-file';
import type { Store } from '../../evals/store/store';
import type { Task } from '../../evals/tasks/task';
import { readTasks, taskFile } from '../../evals/tasks/task-file';
import { button, el, field, good, muted, type Child } from '../dom';
import type { Collection } from './library';
import { createReportLine } from '../report-line';

/** The owner's tasks as JSON. */
export function taskEditor( store: Store, ownTasks: Collection< Task > ): HTMLElement {
	const report = createReportLine();
	const label = __( 'Your tasks (JSON)', 'webmcp-lab' );
	const editor = el( 'textarea', {
		rows: 18,
		className: 'code',
		spellcheck: false,
	} );
	/** The tasks as they were when the text was last filled in. */
	let opened = ownTasks.items();

	function show(): void {
		opened = ownTasks.items();
		editor.value = toJson( taskFile( opened ) );
	}

	async function save(): Promise< Child[] > {
		const edited = readJsonText( label, editor.value, readTasks );
		// Tasks made or imported while the text was being edited are not in it, and must stay.
		await ownTasks.after( store.put( 'task', edited, opened ) );
		show();
		return [ good( __( 'Saved.', 'webmcp-lab' ) ) ];
	}

	ownTasks.onChange( () => editor.value === toJson( taskFile( opened ) ) && show() );
	show();
	return el(
		'details',
		{ className: 'editor' },
		el( 'summary', {}, __( 'Edit tasks', 'webmcp-lab' ) ),
		muted(
			__(
				'To delete a task, remove it from the list. A task with a built-in task’s id takes its place.',
				'webmcp-lab'
			)
		),
		field( label, editor ),
		button( __( 'Save tasks', 'webmcp-lab' ), () => report.after( save ) ),
		report.element
	);
}
