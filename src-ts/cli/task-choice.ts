import { matchOption } from '../core/validate';
import type { Task } from '../evals/tasks/task';

/** The ids that were named, as the list spells them. With none named, all. */
export function chooseIds( known: string[], named: string[] ): string[] {
	const ids = named.map( ( typed ) => {
		const id = matchOption( known, typed.trim() );
		if ( id === undefined ) {
			throw new Error(
				`There is no task "${ typed }". The tasks are: ${ [ ...new Set( known ) ].join( ', ' ) }.`
			);
		}
		return id;
	} );
	return named.length ? ids : known;
}

export function chooseTasks( tasks: Task[], named: string[] ): Task[] {
	const ids = chooseIds(
		tasks.map( ( { id } ) => id ),
		named
	);
	if ( ! ids.length ) {
		throw new Error( 'There are no tasks to run.' );
	}
	return tasks.filter( ( { id } ) => ids.includes( id ) );
}
