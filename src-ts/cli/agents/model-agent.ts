import {
	APICallError,
	generateText,
	jsonSchema,
	RetryError,
	type JSONValue,
	type ModelMessage,
	type ToolResultPart,
	type ToolSet,
} from 'ai';
import { inLanguage } from '../../evals/language';
import { turnsOf, type Message } from '../../evals/tasks/task';
import type { Options } from '../options';
import type { Agent, PageTool } from './agent';
import { openModel } from './providers';

/** It gives no advice on the tools: their own descriptions are what is being tested. */
const SYSTEM =
	'You are an assistant in a web browser. Help the user with the page that is open, using its tools. Answer in the language that the user writes in.';

const toolResult = ( toolCallId: string, toolName: string, value: unknown ): ToolResultPart => ( {
	type: 'tool-result',
	toolCallId,
	toolName,
	output: { type: 'json', value: ( value ?? null ) as JSONValue },
} );

/** webmcp-evals gives calls no ids, so each response goes with the oldest open call of its name. */
function toModelMessages( messages: Message[] ): ModelMessage[] {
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

function providerError( thrown: unknown ): never {
	const error = RetryError.isInstance( thrown ) ? thrown.lastError : thrown;
	const status =
		APICallError.isInstance( error ) && error.statusCode ? ` (HTTP ${ error.statusCode })` : '';
	throw new Error( `The model's provider failed${ status }: ${ Object( error ).message }` );
}

export function modelAgent( given: string, { baseUrl, maxSteps, retries }: Options ): Agent {
	const { name, model } = openModel( given, baseUrl );
	return {
		name: 'AI SDK',
		model: name,
		begin( { task, language, tools, call, onUsage, signal } ) {
			const messages = toModelMessages( task.messages ?? [] );
			return async ( turn ) => {
				const prompt = turnsOf( task )[ turn ]?.prompt;
				if ( prompt ) {
					messages.push( {
						role: 'user',
						content: inLanguage( prompt, language ),
					} );
				}
				for ( let step = 0; step < maxSteps; step++ ) {
					const { text, toolCalls, usage, response, finishReason } = await generateText( {
						model,
						system: SYSTEM,
						messages,
						tools: toToolSet( await tools() ),
						maxRetries: retries,
						abortSignal: signal,
					} ).catch( providerError );
					onUsage( usage );
					if ( finishReason === 'content-filter' ) {
						providerError( new Error( 'Its content filter stopped the response.' ) );
					}
					messages.push(
						...response.messages.filter( ( { role } ) => role === 'assistant' )
					);
					if ( ! toolCalls.length ) {
						return { answer: text };
					}
					// One at a time, as a call may replace the page that the next one runs on.
					const content: ToolResultPart[] = [];
					for ( const { toolCallId, toolName, input } of toolCalls ) {
						content.push(
							toolResult( toolCallId, toolName, await call( toolName, input ) )
						);
					}
					messages.push( { role: 'tool', content } );
				}
				return { stoppedAfterSteps: maxSteps };
			};
		},
	};
}
