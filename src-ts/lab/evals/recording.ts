import type { Cart } from '../../core/cart';
import { createEmitter } from '../../core/emitter';
import { languageOf } from '../../evals/language';
import { newRun, type PageState, type Run } from '../../evals/runs/run';
import { isSealed } from '../../evals/runs/seal';
import type { ContactPanel } from '../contact-panel';
import { afterReply } from '../dom';
import type { Lab } from '../lab';
import type { PreviewPanel } from '../preview-panel';

export type Labels = Pick< Run, 'task' | 'agent' | 'model' | 'prompt' >;

/** What the person has entered for the run. */
export interface Entries extends Labels {
	answer: string;
	/** False until they start a record or choose a task. Calls before that are no attempt at one. */
	isMeant: boolean;
}

/** The panels of this page whose state belongs to a run. */
export interface RunPanels {
	contact?: ContactPanel;
	preview?: PreviewPanel;
}

/** The tab's latest run. Until it is sealed, this page and the public pages add their calls to it. */
export interface Recording {
	run: () => Run;
	entries: () => Entries;
	/** False while the browser refuses to store the run. */
	isSaved: () => boolean;
	/** From a run's first call on, a change of label is for the next run. */
	enter: ( changes: Partial< Entries > ) => void;
	/** Begins a run at once, and resolves to the cart at that moment. */
	begin: () => Promise< Cart | null >;
	/** Shows a sealed form of the run in its place. */
	replace: ( sealed: Run ) => void;
	readCart: () => Promise< Cart | null >;
	pageState: () => PageState;
	onChange: ( listener: () => void ) => void;
}

export const pageLanguage = (): NonNullable< Run[ 'language' ] > =>
	languageOf( document.documentElement.lang );

const labelsOf = ( { task, agent, model, prompt }: Labels ): Labels => ( {
	task,
	agent,
	model,
	prompt,
} );

export function createRecording(
	lab: Lab,
	{ contact, preview }: RunPanels,
	firstLabels: Labels,
	taskNamed: ( id: string ) => Run[ 'taskDefinition' ]
): Recording {
	// Public pages add to what is under "run", so a sealed run is kept elsewhere.
	const open = lab.openMemory< Run >( 'run' );
	const sealed = lab.openMemory< Run >( 'sealed-run' );
	const entered = lab.openMemory< Entries >( 'entries' );
	const address = lab.openMemory< string >( 'address' );
	const changes = createEmitter< void >();
	const readCart = async (): Promise< Cart | null > =>
		( await lab.cart?.peek().catch( () => null ) )?.cart ?? null;
	const readOnlyTools = lab.toolbox.tools
		.filter( ( { effect } ) => effect === 'read' )
		.map( ( { name } ) => name );
	let run = ( open.read() ?? sealed.read() ) as Run;
	let entries = entered.read() ?? {
		...labelsOf( run ?? firstLabels ),
		answer: run?.answer ?? '',
		isMeant: Boolean( run?.calls.length ),
	};
	let isSaved = true;
	const isUntouched = (): boolean => ! run.calls.length && ! isSealed( run );

	function save( next: Run, announce: () => void = changes.emit ): void {
		run = next;
		const [ used, unused ] = isSealed( run ) ? [ sealed, open ] : [ open, sealed ];
		unused.write( undefined );
		isSaved = used.write( run );
		announce();
	}

	function enter( changed: Partial< Entries > ): void {
		entries = { ...entries, ...changed };
		entered.write( entries );
		save(
			isUntouched()
				? { ...run, ...labelsOf( entries ), taskDefinition: taskNamed( entries.task ) }
				: run
		);
	}

	async function begin(): Promise< Cart | null > {
		contact?.clear();
		preview?.clear();
		address.write( undefined );
		const [ pluginVersion, browser ] = [ lab.config.version, navigator.userAgent ];
		const setting = { language: pageLanguage(), pluginVersion, browser, readOnlyTools };
		run = newRun( { ...labelsOf( entries ), ...setting } );
		const { id } = run;
		enter( { answer: '' } );
		const initialCart = await readCart();
		if ( run.id === id && ! isSealed( run ) ) {
			save( { ...run, initialCart } );
		}
		return initialCart;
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

	lab.toolbox.onCall( ( call ) => {
		if ( call.startedAt >= run.startedAt && ! isSealed( run ) ) {
			save( { ...run, calls: [ ...run.calls, call ] }, afterReply( changes.emit ) );
		}
	} );
	// Until the first call, a change to the cart is part of setting the task up.
	lab.cart?.onUpdate( async ( { cart } ) => {
		await lab.toolbox.whenIdle();
		if ( isUntouched() ) {
			save( { ...run, initialCart: cart } );
		}
	} );
	// Back can revive this page after other pages have added to the run, or finished it.
	window.addEventListener( 'pageshow', ( { persisted } ) => {
		if ( persisted ) {
			entries = entered.read() ?? entries;
			save( open.read() ?? sealed.read() ?? run );
		}
	} );
	if ( run ) {
		save( run );
	} else {
		begin();
	}

	return {
		run: () => run,
		entries: () => entries,
		isSaved: () => isSaved,
		enter,
		begin,
		replace: ( next ) => next.startedAt === run.startedAt && save( next ),
		readCart,
		pageState,
		onChange: changes.listen,
	};
}
