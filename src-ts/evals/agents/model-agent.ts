import type { AskModel } from '../judge/judge';
import { inLanguage } from '../language';
import type { Usage } from '../runs/run';
import { historyOf, turnsOf, type Message } from '../tasks/task';
import type { Agent, PageTool } from './agent';

/** It gives no advice on the tools: their own descriptions are what is being tested. */
const SYSTEM_PROMPT =
	'You are an assistant in a web browser. Help the user with the page that is open, using its tools. Answer in the language that the user writes in.';

/** A message of a conversation. A call and its response have the same id. */
export type Entry = Message< string > & { id?: string };

export interface StepReply {
	text: string;
	calls: { id: string; name: string; args: unknown }[];
	usage?: Partial< Usage >;
	/** Why the provider ended or blocked the response before the model had finished. */
	cutShort?: string;
}

/** Gets one response to what is new. It keeps the conversation in the provider's own form. */
type Step = ( news: Entry[], tools: PageTool[], signal?: AbortSignal ) => Promise< StepReply >;

export interface Model {
	/** What reaches the model, such as a library. */
	name: string;
	model: string;
	/** Begins a conversation. The schema is that of its replies, for a provider that can enforce one. */
	open: ( system: string, schema?: object ) => Step;
}

/** webmcp-evals gives calls no ids, so each response goes with the oldest open call of its name. */
function withIds( history: Message< string >[] ): Entry[] {
	const open: { id: string; name: string }[] = [];
	return history.map( ( message, index ) => {
		const id = `call_${ index }`;
		if ( message.type === 'functioncall' ) {
			open.push( { id, name: message.name } );
		} else if ( message.type === 'functionresponse' ) {
			const place = open.findIndex( ( { name } ) => name === message.name );
			return { ...message, id: open.splice( place, 1 )[ 0 ]?.id ?? id };
		}
		return { ...message, id };
	} );
}

function finished( reply: StepReply ): StepReply {
	if ( reply.cutShort ) {
		throw new Error( reply.cutShort );
	}
	return reply;
}

const asked = ( content: string ): Entry => ( { role: 'user', type: 'message', content } );

/** The loop of responses and calls, for a model behind any provider. `maxSteps` responses are allowed in a turn. */
export const modelAgent = ( { name, model, open }: Model, maxSteps: number ): Agent => ( {
	name,
	model,
	begin( { task, language, tools, call, onUsage, signal } ) {
		const [ respond, news ] = [ open( SYSTEM_PROMPT ), withIds( historyOf( task, language ) ) ];
		return async ( turn ) => {
			const prompt = turnsOf( task )[ turn ]?.prompt;
			if ( prompt ) {
				news.push( asked( inLanguage( prompt, language ) ) );
			}
			for ( let step = 0; step < maxSteps; step++ ) {
				const reply = await respond( news.splice( 0 ), await tools(), signal );
				onUsage( reply.usage ?? {} );
				if ( ! finished( reply ).calls.length ) {
					return { answer: reply.text };
				}
				// One at a time, as a call may replace the page that the next one runs on.
				for ( const { args, ...made } of reply.calls ) {
					const response = await call( made.name, args );
					news.push( { role: 'user', type: 'functionresponse', ...made, response } );
				}
			}
			return { stoppedAfterSteps: maxSteps };
		};
	},
} );

/** Each judgement is a conversation of one step. */
export const modelJudge =
	( { model, open }: Model ): AskModel =>
	async ( { system, prompt, schema } ) => ( {
		...finished( await open( system, schema )( [ asked( prompt ) ], [] ) ),
		model,
	} );
