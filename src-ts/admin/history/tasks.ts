import type { Task } from '../../evals/tasks/task';
import { deleteItems, listItems, loadItems, saveItem } from './store';

export const loadTasks = async (): Promise< Task[] > =>
	loadItems(
		'task',
		( await listItems( 'task' ) ).map( ( { id } ) => id )
	);

export async function saveTasks( tasks: Task[] ): Promise< void > {
	for ( const task of tasks ) {
		await saveItem( 'task', task.id, { id: task.id }, task );
	}
}

export async function deleteTasks( tasks: Task[] ): Promise< void > {
	const items = await listItems< { id: string } >( 'task' );
	await deleteItems(
		'task',
		items
			.filter( ( { summary } ) => tasks.some( ( { id } ) => id === summary.id ) )
			.map( ( { id } ) => id )
	);
}
