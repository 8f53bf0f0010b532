import type { Cart } from '../../core/cart';
import { createEmitter } from '../../core/emitter';
import { languageOf } from '../../evals/language';
import { newRunId, RUN_FORMAT, type PageState, type Run } from '../../evals/runs/run';
import type { ContactPanel } from '../contact-panel';
import type { Lab } from '../lab';
import type { PreviewPanel } from '../preview-panel';

export type Labels = Pick< Run, 'task' | 'agent' | 'model' | 'prompt' >;

/** The panels of this page whose state belongs to a run. */
export interface RunPanels {
	contact?: ContactPanel;
	preview?: PreviewPanel;
}

/** The run in progress. It is kept for the tab, where public pages can add to it. */
export interface Recording {
	run: () => Run;
	/** False while the browser refuses to store the run. */
	isSaved: () => boolean;
	start: ( labels: Labels ) => Promise< void >;
	/** Any change but a new grade makes the old grade stale, so it goes. */
	update: ( changes: Partial< Run > ) => void;
	/** The run with the cart that the server holds now, and with what the page shows. */
	observe: () => Promise< Run >;
	onChange: ( listener: () => void ) => void;
}

export const pageLanguage = (): NonNullable< Run[ 'language' ] > =>
	languageOf( document.documentElement.lang );

export function createRecording(
	lab: Lab,
	{ contact, preview }: RunPanels,
	firstLabels: Labels
): Recording {
	const memory = lab.openMemory< Run >( 'run' );
	const address = lab.openMemory< string >( 'address' );
	const changes = createEmitter< void >();
	const readCart = async (): Promise< Cart | null > =>
		( await lab.cart?.peek().catch( () => null ) )?.cart ?? null;
	const readOnlyTools = lab.toolbox.tools
		.filter( ( { effect } ) => effect === 'read' )
		.map( ( { name } ) => name );
	let run = memory.read() as Run;
	let isSaved = true;

	function save( next: Run ): void {
		run = next;
		isSaved = memory.write( run );
		changes.emit();
	}

	async function start( labels: Labels ): Promise< void > {
		const id = newRunId();
		contact?.clear();
		preview?.clear();
		address.write( undefined );
		save( {
			format: RUN_FORMAT,
			version: 1,
			id,
			...labels,
			language: pageLanguage(),
			startedAt: new Date().toISOString(),
			pluginVersion: lab.config.version,
			browser: navigator.userAgent,
			initialCart: null,
			finalCart: null,
			calls: [],
			readOnlyTools,
		} );
		const initialCart = await readCart();
		if ( run.id === id ) {
			save( { ...run, initialCart } );
		}
	}

	function pageState(): PageState {
		const draft = contact?.read();
		const shown = preview?.isShown();
		const elsewhere = address.read();
		// After a visit to a public page, empty panels here say nothing of what that page showed.
		return elsewhere
			? {
					draft: Object.values( draft ?? {} ).some( Boolean ) ? draft : undefined,
					preview: shown || undefined,
					address: elsewhere,
				}
			: {
					draft,
					preview: shown,
					address: run.calls.some( ( { result } ) => result.status === 'navigating' )
						? undefined
						: location.href,
				};
	}

	const update = ( changed: Partial< Run > ): void =>
		save( { ...run, grade: undefined, ...changed } );

	lab.toolbox.onCall( ( call ) => {
		if ( call.startedAt >= run.startedAt ) {
			update( { calls: [ ...run.calls, call ] } );
		}
	} );
	// Until the first call, a change to the cart is part of setting the task up.
	lab.cart?.onUpdate( async ( { cart } ) => {
		await lab.toolbox.whenIdle();
		if ( ! run.calls.length && ! run.grade ) {
			save( { ...run, initialCart: cart } );
		}
	} );
	// Back can revive this page after public pages have added to the run.
	window.addEventListener(
		'pageshow',
		( { persisted } ) => persisted && save( memory.read() ?? run )
	);
	if ( ! run ) {
		start( firstLabels );
	}

	return {
		run: () => run,
		isSaved: () => isSaved,
		start,
		update,
		async observe() {
			await lab.toolbox.whenIdle();
			const finalCart = await readCart();
			return { ...run, finalCart, finalPage: pageState() };
		},
		onChange: changes.listen,
	};
}
