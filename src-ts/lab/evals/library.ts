import { createEmitter } from '../../core/emitter';
import type { Run } from '../../evals/runs/run';
import { keyOf } from '../../evals/runs/run-file';
import { browserStore } from '../../evals/store/browser-store';
import { siteStore } from '../../evals/store/site-store';
import type { Items, Kind, Store } from '../../evals/store/store';
import { keepNewRun } from '../../evals/store/transfer';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import { onSite, type Task } from '../../evals/tasks/task';
import { mergeTasks } from '../../evals/tasks/task-file';
import type { LabConfig } from '../lab';

/** One kind of item in a store, as this tab and others change it. */
export interface Collection< Item > {
	items: () => Item[];
	/** Resolves once the items have been read. */
	loaded: Promise< unknown >;
	/** Runs a change of the store, and then shows it in every tab. */
	after: < T >( change: Promise< T > ) => Promise< T >;
	onChange: ( listener: () => void ) => void;
}

export function openCollection< K extends Kind >(
	store: Store,
	kind: K
): Collection< Items[ K ] > {
	const changes = createEmitter< void >();
	const otherTabs = new BroadcastChannel( `webmcp-lab:${ kind }` );
	let items: Items[ K ][] = [];
	let reading: Promise< unknown > = Promise.resolve();
	// One at a time, so that an older list never comes last.
	const read = (): Promise< unknown > =>
		( reading = reading.then( async () => {
			const stored = await store.read( kind ).catch( () => items );
			if ( JSON.stringify( stored ) !== JSON.stringify( items ) ) {
				items = stored;
				changes.emit();
			}
		} ) );
	otherTabs.onmessage = read;
	window.addEventListener( 'pageshow', ( { persisted } ) => persisted && read() );
	return {
		items: () => items,
		loaded: read(),
		after: ( change ) => change.finally( () => ( otherTabs.postMessage( null ), read() ) ),
		onChange: changes.listen,
	};
}

/** The owner's tasks and the sealed runs: an administrator's in the site's history, and a guest's in the browser. */
export interface Library {
	store: Store;
	ownTasks: Collection< Task >;
	runs: Collection< Run >;
	/** The built-in tasks and the owner's. */
	tasks: () => Task[];
	/** One of them, ready to be run on this site. */
	task: ( id: string ) => Task | undefined;
	/** The kept copy of a run. */
	copyOf: ( run: Run ) => Run | undefined;
	keep: ( run: Run ) => Promise< void >;
	amend: Store[ 'amend' ];
}

export function openLibrary( { restRoot, isAdministrator }: LabConfig ): Library {
	const store = isAdministrator ? siteStore : browserStore( restRoot );
	const [ ownTasks, runs ] = [ openCollection( store, 'task' ), openCollection( store, 'run' ) ];
	const tasks = (): Task[] => mergeTasks( DEMO_TASKS, ownTasks.items() );
	return {
		store,
		ownTasks,
		runs,
		tasks,
		task( id ) {
			const task = tasks().find( ( candidate ) => candidate.id === id );
			return task && onSite( task, location.href );
		},
		copyOf: ( run ) => runs.items().find( ( kept ) => keyOf( kept ) === keyOf( run ) ),
		keep: ( run ) => runs.after( keepNewRun( store, restRoot, run ) ),
		amend: ( run, change ) => runs.after( store.amend( run, change ) ),
	};
}
