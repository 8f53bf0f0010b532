import { addUsage, type Run, type RunCall } from '../runs/run';
import { turnsOf, type Task } from '../tasks/task';
import type { Agent, PageTool } from './agent';

/** The guest's open page, whatever drives it. */
export interface ToolPage {
	tools: () => Promise< PageTool[] >;
	call: ( tool: string, args: unknown ) => Promise< RunCall >;
}

/** Plays every turn. It writes into the run as it goes, so that an error leaves what came before. */
export async function converse(
	run: Run,
	task: Task,
	agent: Agent,
	page: ToolPage,
	signal: AbortSignal
): Promise< void > {
	const turnCount = turnsOf( task ).length;
	let turn = 0;
	async function tools(): Promise< PageTool[] > {
		const offered = await page.tools();
		const reads = offered
			.filter( ( { annotations } ) => annotations?.readOnly )
			.map( ( { name } ) => name );
		run.readOnlyTools = [ ...new Set( [ ...( run.readOnlyTools ?? [] ), ...reads ] ) ];
		return offered;
	}
	const play = agent.begin( {
		task,
		language: run.language ?? 'en',
		signal,
		tools,
		async call( tool, args ) {
			signal.throwIfAborted();
			await tools();
			const call = await page.call( tool, args );
			run.calls.push( turnCount > 1 ? { ...call, turn } : call );
			return call.result;
		},
		onUsage( usage ) {
			run.usage = addUsage( run.usage, usage );
		},
	} );
	for ( ; turn < turnCount && ! run.stoppedAfterSteps; turn++ ) {
		if ( run.answer !== undefined ) {
			run.earlierAnswers = [ ...( run.earlierAnswers ?? [] ), run.answer ];
			run.answer = undefined;
		}
		Object.assign( run, await play( turn ) );
	}
}
