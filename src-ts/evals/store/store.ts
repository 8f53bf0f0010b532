import type { Run } from '../runs/run';
import { keyOf } from '../runs/run-file';
import type { Task } from '../tasks/task';

export interface Items {
	run: Run;
	task: Task;
	check: { id: string };
}

export type Kind = keyof Items;

/** Where runs, tasks and checks are kept: the site's history, or this browser. Failures say their cause in words. */
export interface Store {
	/** Oldest first. */
	read: < K extends Kind >( kind: K ) => Promise< Items[ K ][] >;
	/**
	 * Saves `fresh` in place of `old`, and resolves to how many are new. A task or a check replaces its kept copy,
	 * and a run never does.
	 */
	put: < K extends Kind >(
		kind: K,
		fresh: Items[ K ][],
		old?: Items[ K ][]
	) => Promise< number >;
	/** Changes the kept copy of a run as it is at that moment, which another tab may have changed. */
	amend: ( run: Run, change: ( kept: Run ) => Run ) => Promise< void >;
}

export const keyIn = ( kind: Kind, item: Items[ Kind ] ): string =>
	kind === 'run' ? keyOf( item as Run ) : String( item.id );
