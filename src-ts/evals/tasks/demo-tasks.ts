import file from './demo-tasks.json';
import { readTasks } from './task-file';

/** The built-in tasks, which need the demo shop. */
export const DEMO_TASKS = readTasks( file );
