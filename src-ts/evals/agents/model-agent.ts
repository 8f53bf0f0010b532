import { inLanguage } from '../language';
import type { Usage } from '../runs/run';
import { historyOf, turnsOf, type Message } from '../tasks/task';
import type { Agent, PageTool } from './agent';

/** It gives no advice on the tools: their own descriptions are what is being tested. */
export const SYSTEM_PROMPT =
	'You are an assistant in a web browser. Help the user with the page that is open, using its tools. Answer in the language that the user writes in.';

/** What is new since the model's last response. */
export interface StepInput {
	prompt?: string;
	results?: { id: string; name: string; result: unknown }[];
}

export interface StepReply {
	text: string;
	calls: { id: string; name: string; args: unknown }[];
	usage?: Partial< Usage >;
	/** Why the provider ended or blocked the response before the model had finished. */
	cutShort?: string;
}

/** Gets one response. It keeps the conversation in the provider's own form. */
export type Step = (
	input: StepInput,
	tools: PageTool[],
	signal: AbortSignal
) => Promise< StepReply >;

export interface Model {
	/** What reaches the model, such as a library. */
	name: string;
	model: string;
	/** The responses allowed in one turn. */
	maxSteps: number;
	open: ( history: Message< string >[] ) => Step;
}

/** The loop of responses and calls, for a model behind any provider. */
export const modelAgent = ( { name, model, maxSteps, open }: Model ): Agent => ( {
	name,
	model,
	begin( { task, language, tools, call, onUsage, signal } ) {
		const respond = open( historyOf( task, language ) );
		return async ( turn ) => {
			const prompt = turnsOf( task )[ turn ]?.prompt;
			let input: StepInput = { prompt: prompt && inLanguage( prompt, language ) };
			for ( let step = 0; step < maxSteps; step++ ) {
				const reply = await respond( input, await tools(), signal );
				onUsage( reply.usage ?? {} );
				if ( reply.cutShort ) {
					throw new Error( reply.cutShort );
				}
				if ( ! reply.calls.length ) {
					return { answer: reply.text };
				}
				// One at a time, as a call may replace the page that the next one runs on.
				const results = [];
				for ( const { args, ...made } of reply.calls ) {
					results.push( { ...made, result: await call( made.name, args ) } );
				}
				input = { results };
			}
			return { stoppedAfterSteps: maxSteps };
		};
	},
} );
