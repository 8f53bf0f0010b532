import { __ } from '@wordpress/i18n';
import { toJson } from '../../evals/json-file';
import { fileSafe } from '../../evals/runs/run-file';
import { promptsOf, type Task } from '../../evals/tasks/task';
import {
	button,
	download,
	el,
	field,
	fill,
	good,
	liveRegion,
	muted,
	panel,
	row,
	warning,
} from '../dom';
import type { Lab } from '../lab';
import { gradeRecording } from './grading';
import type { Library } from './library';
import { readiness } from './readiness';
import { pageLanguage, type Labels, type Recording } from './recording';
import { createReportLine } from './report-line';

export const promptFor = ( task?: Task ): string =>
	task ? promptsOf( task, pageLanguage() ).join( '\n' ) : '';

async function copy( source: HTMLTextAreaElement ): Promise< HTMLElement[] > {
	source.select();
	// A page on plain http has no clipboard.
	const copied = await navigator.clipboard?.writeText( source.value ).then(
		() => true,
		() => false
	);
	return [
		copied
			? good( __( 'Copied.', 'webmcp-lab' ) )
			: warning(
					__(
						'The browser does not let this page copy. The text is selected, so copy it yourself.',
						'webmcp-lab'
					)
				),
	];
}

export function recorderPanel( lab: Lab, recording: Recording, library: Library ): HTMLElement {
	const report = createReportLine();
	const advice = liveRegion();
	const controls = {
		task: el( 'select' ),
		agent: el( 'input', { placeholder: 'Inspector' } ),
		model: el( 'input' ),
		prompt: el( 'textarea', { rows: 3 } ),
	};
	const names = Object.keys( controls ) as ( keyof Labels )[];
	const labels = (): Labels =>
		Object.fromEntries( names.map( ( name ) => [ name, controls[ name ].value ] ) ) as Labels;
	const taskNamed = ( id: string ): Task | undefined =>
		library.tasks().find( ( task ) => task.id === id );

	function show(): void {
		const run = recording.run();
		const task = taskNamed( run.task );
		for ( const name of names.filter(
			( other ) => controls[ other ].value !== run[ other ]
		) ) {
			controls[ name ].value = run[ name ];
		}
		const next = el(
			'div',
			{},
			( task?.turns?.length ?? 0 ) > 1 &&
				muted(
					__(
						'Each line is a turn. Send one, and wait for its answer before the next.',
						'webmcp-lab'
					)
				),
			...( task ? readiness( task, run, lab, report ) : [] ),
			! recording.isSaved() &&
				warning(
					__(
						'The browser’s storage is full or blocked. Download this run before you reload.',
						'webmcp-lab'
					)
				)
		);
		// The same advice must not be read out again at each keystroke.
		if ( ! next.isEqualNode( advice.firstChild ) ) {
			fill( advice, next );
		}
	}

	function listTasks(): void {
		const ids = new Set( [ ...library.tasks().map( ( { id } ) => id ), recording.run().task ] );
		fill( controls.task, ...[ ...ids ].map( ( id ) => new Option( id, id ) ) );
		show();
	}

	async function downloadRun(): Promise< void > {
		try {
			await gradeRecording( recording, library );
		} finally {
			const run = recording.run();
			download(
				`webmcp-lab-${ fileSafe( run.task ) }.json`,
				'application/json',
				toJson( run )
			);
		}
	}

	const element = panel(
		__( 'Recorder', 'webmcp-lab' ),
		row(
			field( __( 'Task', 'webmcp-lab' ), controls.task ),
			field( __( 'Agent', 'webmcp-lab' ), controls.agent ),
			field( __( 'Model', 'webmcp-lab' ), controls.model )
		),
		field( __( 'Prompt', 'webmcp-lab' ), controls.prompt ),
		advice,
		row(
			button(
				__( 'Start new record', 'webmcp-lab' ),
				() => report.after( () => recording.start( labels() ) ),
				'primary'
			),
			button( __( 'Copy', 'webmcp-lab' ), () =>
				report.after( () => copy( controls.prompt ) )
			),
			button( __( 'Download run JSON', 'webmcp-lab' ), () => report.after( downloadRun ) )
		),
		report.element
	);
	controls.task.addEventListener( 'input', () => {
		controls.prompt.value = promptFor( taskNamed( controls.task.value ) );
	} );
	element.addEventListener( 'input', () => recording.update( labels() ) );
	recording.onChange( show );
	library.ownTasks.onChange( listTasks );
	listTasks();
	return element;
}
