import type { Cart } from '../../core/cart';
import type { Draft } from '../../core/contact';
import type { Call } from '../../core/toolbox';
import type { Grade } from '../grader/grade';
import type { Language } from '../language';
import type { Task } from '../tasks/task';

export const RUN_FORMAT = 'webmcp-lab/run';

export interface RunCall extends Call {
	/** Counted from 0. Known only when the conversation is. */
	turn?: number;
}

export interface Usage {
	inputTokens: number;
	outputTokens: number;
	totalTokens: number;
}

/** What the person could see at the end. A field is absent if it could not be looked at. */
export interface PageState {
	draft?: Partial< Draft >;
	preview?: boolean;
	address?: string;
}

/** The record of one agent's attempt at one task, as it is downloaded. */
export interface Run {
	format: typeof RUN_FORMAT;
	version: 1;
	id?: string;
	task: string;
	/** The task as it was when the run was sealed.  A file may leave out a built-in one. */
	taskDefinition?: Task;
	language?: Language;
	agent: string;
	model: string;
	prompt: string;
	startedAt: string;
	/** When the press of Run, or the command, began that this round belongs to. */
	batch?: string;
	pluginVersion: string;
	browser: string;
	/** Whether calls went through the browser's own WebMCP, or straight to the tools. */
	via?: 'webmcp' | 'direct';
	/** Null without a shop, or if the cart could not be read. */
	initialCart: Cart | null;
	finalCart: Cart | null;
	finalPage?: PageState;
	calls: RunCall[];
	/** The tools that the page marked as read-only. */
	readOnlyTools?: string[];
	/** The answers before the last, in a task of several turns. */
	earlierAnswers?: string[];
	answer?: string;
	usage?: Usage;
	/** Set if the agent was stopped after this many steps in one turn. */
	stoppedAfterSteps?: number;
	/** Why the run could not be finished. It says nothing about the agent, so there is no grade. */
	error?: string;
	/** When the run was finished. From then on it gains only an answer, or a grade that is asked for. */
	sealedAt?: string;
	grade?: Grade;
	/** The grades that regrading replaced, oldest first, each with its task if that differed. */
	earlierGrades?: ( Grade & { taskDefinition?: Task } )[];
}

export type Outcome = 'pass' | 'fail' | 'error';

export const outcomeOf = ( { grade }: Run ): Outcome => grade?.verdict ?? 'error';

/** Whether the calls and the state passed, while the answer was missing or could not be judged. */
export const isUnjudged = ( { grade }: Run ): boolean =>
	grade?.verdict === 'pass' && grade.checks?.answer !== 'pass';

/** Not randomUUID(), which a page on plain http lacks. */
export const newRunId = (): string =>
	Array.from( crypto.getRandomValues( new Uint32Array( 3 ) ), ( part ) =>
		part.toString( 36 )
	).join( '' );

type Setting = Pick< Run, 'task' | 'agent' | 'model' | 'prompt' | 'pluginVersion' | 'browser' >;

export const newRun = ( setting: Setting & Partial< Run > ): Run => ( {
	format: RUN_FORMAT,
	version: 1,
	id: newRunId(),
	...setting,
	startedAt: new Date().toISOString(),
	initialCart: null,
	finalCart: null,
	calls: [],
} );

export const addUsage = ( sum: Usage | undefined, more: Partial< Usage > ): Usage => ( {
	inputTokens: ( sum?.inputTokens ?? 0 ) + ( more.inputTokens ?? 0 ),
	outputTokens: ( sum?.outputTokens ?? 0 ) + ( more.outputTokens ?? 0 ),
	totalTokens: ( sum?.totalTokens ?? 0 ) + ( more.totalTokens ?? 0 ),
} );

/** Undefined if none has any. */
export const totalUsage = ( all: { usage?: Usage }[] ): Usage | undefined =>
	all.flatMap( ( { usage } ) => usage ?? [] ).reduce( addUsage, undefined );
