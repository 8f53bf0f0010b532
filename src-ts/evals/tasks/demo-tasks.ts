import conversation from './conversation-tasks.json';
import file from './demo-tasks.json';
import type { Task } from './task';

/** The tasks for the demo shop: the plain ones, then those of a whole conversation, and the hard ones. */
export const DEMO_TASKS = [ ...file.tasks, ...conversation.tasks ] as unknown as Task[];
