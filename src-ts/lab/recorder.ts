import { __ } from '@wordpress/i18n';
import type { Cart } from '../core/cart';
import type { Run } from '../evals/run';
import { TASKS } from '../evals/tasks';
import {
	button,
	download,
	el,
	field,
	fill,
	liveRegion,
	panel,
	row,
	warning,
} from './dom';
import type { Lab } from './lab';
import { createTimeline } from './timeline';

/** The recorder's controls, then its timeline. `onStart` clears what belongs to the last run. */
export function recorderPanels( lab: Lab, onStart: () => void ): HTMLElement[] {
	const memory = lab.openMemory< Run >( 'run' );
	const language = document.documentElement.lang.startsWith( 'zh' )
		? 'zh_TW'
		: 'en';
	const timeline = createTimeline();
	const status = liveRegion();
	const cartWarning = liveRegion();
	const controls = {
		task: el(
			'select',
			{},
			...TASKS.map( ( { id } ) => new Option( id, id ) )
		),
		agent: el( 'input', { placeholder: 'Model Context Tool Inspector' } ),
		model: el( 'input' ),
		prompt: el( 'textarea', { rows: 3 } ),
	};
	const labels = (): Pick< Run, keyof typeof controls > => ( {
		task: controls.task.value,
		agent: controls.agent.value,
		model: controls.model.value,
		prompt: controls.prompt.value,
	} );
	const readCart = async (): Promise< Cart | null > =>
		( await lab.cart?.peek().catch( () => null ) )?.cart ?? null;

	let run: Run;
	let cartHasItems = false;

	function save(): void {
		Object.assign( run, labels() );
		if ( ! memory.write( run ) ) {
			fill(
				status,
				warning(
					__(
						'The browser’s storage is full or blocked. Download this run before you reload.',
						'webmcp-lab'
					)
				)
			);
		}
		timeline.show( run.calls );
		const unready =
			cartHasItems &&
			! run.calls.length &&
			TASKS[ controls.task.selectedIndex ]?.needsEmptyCart;
		fill(
			cartWarning,
			unready &&
				warning(
					__(
						'This task needs an empty cart. Empty it, then start a new record.',
						'webmcp-lab'
					)
				)
		);
	}

	async function start(): Promise< void > {
		const started: Run = {
			format: 'webmcp-lab/run',
			version: 1,
			...labels(),
			startedAt: new Date().toISOString(),
			pluginVersion: lab.config.version,
			browser: navigator.userAgent,
			initialCart: null,
			finalCart: null,
			calls: [],
		};
		run = started;
		onStart();
		save();
		started.initialCart = await readCart();
		save();
	}

	const showPrompt = (): void => {
		controls.prompt.value =
			TASKS[ controls.task.selectedIndex ]?.prompt[ language ] ?? '';
	};
	controls.task.addEventListener( 'input', showPrompt );
	lab.cart?.onUpdate( ( { cart } ) => {
		cartHasItems = cart.items.length > 0;
		save();
	} );
	lab.toolbox.onCall( ( call ) => {
		if ( call.startedAt >= run.startedAt ) {
			run.calls.push( call );
			save();
		}
	} );

	const saved = memory.read();
	if ( saved ) {
		run = saved;
		for ( const name of Object.keys(
			controls
		) as ( keyof typeof controls )[] ) {
			controls[ name ].value = saved[ name ];
		}
		save();
	} else {
		showPrompt();
		start();
	}

	const element = panel(
		__( 'Recorder', 'webmcp-lab' ),
		row(
			field( __( 'Task', 'webmcp-lab' ), controls.task ),
			field( __( 'Agent', 'webmcp-lab' ), controls.agent ),
			field( __( 'Model', 'webmcp-lab' ), controls.model )
		),
		field( __( 'Prompt', 'webmcp-lab' ), controls.prompt ),
		cartWarning,
		row(
			button( __( 'Start new record', 'webmcp-lab' ), start, 'primary' ),
			button( __( 'Copy', 'webmcp-lab' ), () =>
				navigator.clipboard.writeText( controls.prompt.value )
			),
			button( __( 'Download run JSON', 'webmcp-lab' ), async () => {
				const file = JSON.stringify(
					{ ...run, finalCart: await readCart() },
					null,
					2
				);
				download(
					`webmcp-lab-${ run.task }.json`,
					'application/json',
					file
				);
			} )
		),
		status
	);
	element.addEventListener( 'input', save );
	return [ element, timeline.element ];
}
