import { generateText, jsonSchema, type JSONValue, type ModelMessage, type ToolSet } from 'ai';
import type { PageTool } from '../../evals/agents/agent';
import { modelJudge, type Entry, type Model } from '../../evals/agents/model-agent';
import type { AskModel } from '../../evals/judge/judge';
import type { Options } from '../options';
import { providerError } from './provider-errors';
import { openModel, withoutKeys } from './providers';

function toMessage( entry: Entry ): ModelMessage {
	if ( entry.type === 'message' ) {
		return { role: entry.role === 'model' ? 'assistant' : 'user', content: entry.content };
	}
	const call = { toolCallId: entry.id ?? '', toolName: entry.name };
	if ( entry.type === 'functioncall' ) {
		const input = entry.arguments ?? {};
		return { role: 'assistant', content: [ { type: 'tool-call', ...call, input } ] };
	}
	const output = { type: 'json', value: ( entry.response ?? null ) as JSONValue } as const;
	return { role: 'tool', content: [ { type: 'tool-result', ...call, output } ] };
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

/** Reaches a model through the AI SDK. It enforces no schema, so that any server can judge. */
export function sdkModel( given: string, options: Options, flag = 'model' ): Model {
	const { name, model } = openModel( given, options.baseUrl, flag );
	return {
		name: 'AI SDK',
		model: name,
		open( system ) {
			const messages: ModelMessage[] = [];
			return async ( news, tools, signal ) => {
				messages.push( ...news.map( toMessage ) );
				const reply = await generateText( {
					model,
					system,
					messages,
					tools: toToolSet( tools ),
					maxRetries: options.retries,
					abortSignal: signal ?? AbortSignal.timeout( options.timeoutSeconds * 1000 ),
				} ).catch( providerError );
				messages.push(
					...reply.response.messages.filter( ( { role } ) => role === 'assistant' )
				);
				return {
					text: withoutKeys( reply.text ),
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
	};
}

export const sdkJudge = ( options: Options ): AskModel | undefined =>
	options.judge === undefined
		? undefined
		: modelJudge( sdkModel( options.judge, options, 'judge' ) );
