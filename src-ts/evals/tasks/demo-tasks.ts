import conversation from './conversation-tasks.json';
import file from './demo-tasks.json';
import { readTasks } from './task-file';

/** The built-in tasks, which need the demo shop: the plain ones, then those of a longer conversation. */
export const DEMO_TASKS = [ file, conversation ].flatMap( readTasks );
