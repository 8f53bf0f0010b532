import type { Language } from '../language';
import type { Usage } from '../runs/run';
import type { Task } from '../tasks/task';

export interface PageTool {
	name: string;
	description: string;
	inputSchema?: object;
	annotations?: { readOnly?: boolean };
}

/** What an agent is given for one round. */
export interface Assignment {
	task: Task;
	language: Language;
	/** The tools of the page that is open now. */
	tools: () => Promise< PageTool[] >;
	call: ( tool: string, args: unknown ) => Promise< unknown >;
	onUsage: ( usage: Partial< Usage > ) => void;
	signal: AbortSignal;
}

export type Reply = { answer: string } | { stoppedAfterSteps: number };

export interface Agent {
	name: string;
	/** Empty if no model takes part. */
	model: string;
	/** Opens a conversation. Its function plays one turn, counted from 0. */
	begin: ( assignment: Assignment ) => ( turn: number ) => Promise< Reply >;
}
