import { toJsonSchema } from '@valibot/to-json-schema';
import { DEFINITIONS, TASK_FILE } from './task-shape';

/** The JSON Schema of a task file, for editors. */
export const taskFileSchema = (): object => ( {
	title: 'WebMCP Lab tasks, version 1',
	...toJsonSchema( TASK_FILE, {
		definitions: DEFINITIONS,
		ignoreActions: [ 'check', 'raw_check' ],
	} ),
} );
