import {
	generateText,
	jsonSchema,
	type JSONValue,
	type ModelMessage,
	type ToolResultPart,
	type ToolSet,
} from 'ai';
import type { Agent, PageTool } from '../../evals/agents/agent';
import { modelAgent, SYSTEM_PROMPT } from '../../evals/agents/model-agent';
import type { AskModel } from '../../evals/judge/judge';
import type { Message } from '../../evals/tasks/task';
import type { Options } from '../options';
import { providerError } from './provider-errors';
import { openModel, withoutKeys } from './providers';

const toolResult = ( toolCallId: string, toolName: string, value: unknown ): ToolResultPart => ( {
	type: 'tool-result',
	toolCallId,
	toolName,
	output: { type: 'json', value: ( value ?? null ) as JSONValue },
} );

/** webmcp-evals gives calls no ids, so each response goes with the oldest open call of its name. */
function toModelMessages( messages: Message< string >[] ): ModelMessage[] {
	const open: { id: string; name: string }[] = [];
	return messages.map( ( message, index ): ModelMessage => {
		if ( message.type === 'message' ) {
			return {
				role: message.role === 'model' ? 'assistant' : 'user',
				content: message.content,
			};
		}
		const { name } = message;
		const id = `call_${ index }`;
		if ( message.type === 'functioncall' ) {
			open.push( { id, name } );
			return {
				role: 'assistant',
				content: [
					{
						type: 'tool-call',
						toolCallId: id,
						toolName: name,
						input: message.arguments ?? {},
					},
				],
			};
		}
		const [ call ] = open.splice(
			open.findIndex( ( made ) => made.name === name ),
			1
		);
		return {
			role: 'tool',
			content: [ toolResult( call?.id ?? id, name, message.response ) ],
		};
	} );
}

/** Strict mode would make every optional argument required. */
const toToolSet = ( tools: PageTool[] ): ToolSet =>
	Object.fromEntries(
		tools.map( ( { name, description, inputSchema } ) => [
			name,
			{
				description,
				inputSchema: jsonSchema( inputSchema ?? { type: 'object', properties: {} } ),
				strict: false,
			},
		] )
	);

type Response = Awaited< ReturnType< typeof generateText > >;

/** Gemini reports a blocked prompt, and some servers a dropped stream, with no reason and no content. */
function whyCutShort( {
	finishReason,
	rawFinishReason,
	text,
	toolCalls,
}: Response ): string | undefined {
	const isEmpty = ! text.trim() && ! toolCalls.length;
	const reason = {
		length: 'It reached the limit on its length.',
		'content-filter': 'Its content filter stopped the response.',
		error: 'The provider could not finish it.',
		other:
			( isEmpty || rawFinishReason ) && ! toolCalls.length
				? 'The provider ended it early.'
				: undefined,
		stop: undefined,
		'tool-calls': undefined,
	}[ finishReason ];
	return (
		reason &&
		`The model's response was cut short or blocked (${ rawFinishReason ?? finishReason }). ${ reason }`
	);
}

/** An agent that reaches its model through the AI SDK. */
export function sdkAgent( given: string, { baseUrl, maxSteps, retries }: Options ): Agent {
	const { name, model } = openModel( given, baseUrl );
	return modelAgent( {
		name: 'AI SDK',
		model: name,
		maxSteps,
		open( history ) {
			const messages = toModelMessages( history );
			return async ( { prompt, results }, tools, abortSignal ) => {
				if ( prompt ) {
					messages.push( { role: 'user', content: prompt } );
				}
				if ( results ) {
					const content = results.map( ( made ) =>
						toolResult( made.id, made.name, made.result )
					);
					messages.push( { role: 'tool', content } );
				}
				const reply = await generateText( {
					model,
					system: SYSTEM_PROMPT,
					messages,
					tools: toToolSet( tools ),
					maxRetries: retries,
					abortSignal,
				} ).catch( providerError );
				messages.push(
					...reply.response.messages.filter( ( { role } ) => role === 'assistant' )
				);
				return {
					text: reply.text,
					calls: reply.toolCalls.map( ( { toolCallId, toolName, input } ) => ( {
						id: toolCallId,
						name: toolName,
						args: input,
					} ) ),
					usage: reply.usage,
					cutShort: whyCutShort( reply ),
				};
			};
		},
	} );
}

/** The judge's request states the reply's schema, so a server without structured output can serve. */
export function sdkJudge( {
	judge: given,
	baseUrl,
	retries,
	timeoutSeconds,
}: Options ): AskModel | undefined {
	if ( given === undefined ) {
		return undefined;
	}
	const { name, model } = openModel( given, baseUrl, 'judge' );
	return async ( { system, prompt } ) => {
		const reply = await generateText( {
			model,
			system,
			prompt,
			maxRetries: retries,
			abortSignal: AbortSignal.timeout( timeoutSeconds * 1000 ),
		} ).catch( providerError );
		const cutShort = whyCutShort( reply );
		if ( cutShort ) {
			throw new Error( cutShort );
		}
		return { text: withoutKeys( reply.text ), model: name, usage: reply.usage };
	};
}
