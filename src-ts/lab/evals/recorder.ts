import { __, sprintf } from '@wordpress/i18n';
import type { Cart, CartState } from '../../core/cart';
import { isSealed } from '../../evals/runs/seal';
import { promptsOf, type Task } from '../../evals/tasks/task';
import {
	afterReply,
	button,
	el,
	field,
	fill,
	good,
	liveRegion,
	muted,
	panel,
	row,
	warning,
	type Child,
} from '../dom';
import type { Lab } from '../lab';
import { downloadRun } from './downloads';
import type { Bench } from './finishing';
import { readiness } from './readiness';
import { pageLanguage, type Labels } from './recording';
import { createReportLine } from '../report-line';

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

export function chooseTask( id: string, { recording, library }: Bench ): void {
	const isMeant = recording.entries().isMeant || ! recording.run().calls.length;
	recording.enter( { task: id, prompt: promptFor( library.task( id ) ), isMeant } );
}

function standing( { recording }: Bench ): Child {
	const [ run, entries ] = [ recording.run(), recording.entries() ];
	if ( isSealed( run ) ) {
		return muted(
			__(
				'This run is sealed, and later calls are not recorded. Start a new record for the next one.',
				'webmcp-lab'
			)
		);
	}
	return (
		( run.task !== entries.task || ( !! run.model && run.model !== entries.model ) ) &&
		warning(
			sprintf(
				/* translators: %s: the id of a task, and perhaps the name of a model. */
				__(
					'The run in progress stays one of %s. Your change is for the next record.',
					'webmcp-lab'
				),
				[ run.task, run.model ].filter( Boolean ).join( ' · ' )
			)
		)
	);
}

export function recorderPanel( lab: Lab, bench: Bench ): HTMLElement {
	const { recording, library } = bench;
	const report = createReportLine();
	const advice = liveRegion();
	const controls = {
		task: el( 'select' ),
		agent: el( 'input', { placeholder: 'Inspector' } ),
		model: el( 'input' ),
		prompt: el( 'textarea', { rows: 3 } ),
	};
	const names = Object.keys( controls ) as ( keyof Labels )[];
	let cart: Cart | null = null;
	/** The prompt that the chosen task had when it was last shown. */
	let taskPrompt = '';

	function show(): void {
		const [ run, entries ] = [ recording.run(), recording.entries() ];
		const task = library.task( entries.task );
		taskPrompt = promptFor( task );
		for ( const name of names.filter(
			( other ) => controls[ other ].value !== entries[ other ]
		) ) {
			controls[ name ].value = entries[ name ];
		}
		const startCart = isSealed( run ) || run.task !== entries.task ? cart : run.initialCart;
		const next = el(
			'div',
			{},
			standing( bench ),
			( task?.turns?.length ?? 0 ) > 1 &&
				muted(
					__(
						'Each line is a turn. Send one, and wait for its answer before the next.',
						'webmcp-lab'
					)
				),
			...( task ? readiness( task, startCart, { ...lab, ...bench }, report ) : [] ),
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
		const { task, prompt } = recording.entries();
		const ids = new Set( [ ...library.tasks().map( ( { id } ) => id ), task ] );
		fill( controls.task, ...[ ...ids ].map( ( id ) => new Option( id, id ) ) );
		// An edited task brings its new prompt, unless the person has reworded the old one.
		const edited = promptFor( library.task( task ) );
		recording.enter( edited && prompt === taskPrompt ? { prompt: edited } : {} );
	}

	async function finishAndDownload(): Promise< Child[] > {
		const run = await bench.finish().catch( ( error: unknown ) => {
			downloadRun( recording.run() );
			throw error;
		} );
		downloadRun( run );
		return [ ! isSealed( recording.run() ) && run.error && warning( run.error ) ];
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
				() => report.after( bench.startNext ),
				'primary'
			),
			button( __( 'Copy', 'webmcp-lab' ), () =>
				report.after( () => copy( controls.prompt ) )
			),
			button( __( 'Download run JSON', 'webmcp-lab' ), () =>
				report.after( finishAndDownload )
			)
		),
		report.element
	);
	for ( const name of names ) {
		controls[ name ].oninput = () =>
			name === 'task'
				? chooseTask( controls.task.value, bench )
				: recording.enter( { [ name ]: controls[ name ].value } );
	}
	lab.cart?.onUpdate(
		afterReply( ( state: CartState ) => {
			cart = state.cart;
			show();
		} )
	);
	recording.onChange( show );
	library.ownTasks.onChange( listTasks );
	listTasks();
	return element;
}
