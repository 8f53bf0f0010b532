import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

type Move =
	{ tool: string; args: object } | { text: string } | { status: number; body?: object } | 'stall';

interface Protocol {
	path: RegExp;
	/** The names of the tools that a request declares. */
	tools: ( body: any ) => string[];
	/** The tools' results in a request. */
	results: ( body: any ) => any[];
	reply: ( move: any, id: string ) => object;
}

/** Each reply counts 100 tokens in and 10 out. */
const PROTOCOLS: Protocol[] = [
	{
		path: /\/models\/[^/]+:generateContent$/,
		tools: ( body ) => body.tools[ 0 ].functionDeclarations.map( ( { name } ) => name ),
		results: ( body ) =>
			body.contents
				.flatMap( ( { parts } ) => parts )
				.flatMap( ( part ) => part.functionResponse?.response.content ?? [] ),
		reply: ( { tool, args, text } ) => ( {
			candidates: [
				{
					content: {
						role: 'model',
						parts: [
							tool
								? {
										functionCall: { name: tool, args },
										thoughtSignature: 'c2ln',
									}
								: { text },
						],
					},
					finishReason: 'STOP',
				},
			],
			usageMetadata: {
				promptTokenCount: 100,
				candidatesTokenCount: 10,
				totalTokenCount: 110,
			},
		} ),
	},
	{
		path: /\/responses$/,
		tools: ( body ) => body.tools.map( ( { name } ) => name ),
		results: ( body ) =>
			body.input
				.filter( ( { type } ) => type === 'function_call_output' )
				.map( ( { output } ) => JSON.parse( output ) ),
		reply: ( { tool, args, text }, id ) => ( {
			id,
			created_at: 1,
			model: 'loopback',
			output: [
				tool
					? {
							type: 'function_call',
							id,
							call_id: id,
							name: tool,
							arguments: JSON.stringify( args ),
						}
					: {
							type: 'message',
							id,
							role: 'assistant',
							content: [ { type: 'output_text', text, annotations: [] } ],
						},
			],
			usage: { input_tokens: 100, output_tokens: 10 },
		} ),
	},
	{
		path: /\/messages$/,
		tools: ( body ) => body.tools.map( ( { name } ) => name ),
		results: ( body ) =>
			body.messages
				.flatMap( ( { content } ) => content )
				.filter( ( { type } ) => type === 'tool_result' )
				.map( ( { content } ) => JSON.parse( content ) ),
		reply: ( { tool, args, text }, id ) => ( {
			id,
			type: 'message',
			model: 'loopback',
			content: [
				tool ? { type: 'tool_use', id, name: tool, input: args } : { type: 'text', text },
			],
			stop_reason: tool ? 'tool_use' : 'end_turn',
			usage: { input_tokens: 100, output_tokens: 10 },
		} ),
	},
	{
		path: /\/chat\/completions$/,
		tools: ( body ) => body.tools?.map( ( tool ) => tool.function.name ),
		results: ( body ) =>
			body.messages
				.filter( ( { role } ) => role === 'tool' )
				.map( ( { content } ) => JSON.parse( content ) ),
		reply: ( { tool, args, text }, id ) => ( {
			id,
			choices: [
				{
					message: {
						role: 'assistant',
						content: text,
						tool_calls: tool && [
							{
								id,
								type: 'function',
								extra_content: { google: { thought_signature: 'c2ln' } },
								function: {
									name: tool,
									arguments: JSON.stringify( args ),
								},
							},
						],
					},
					finish_reason: tool ? 'tool_calls' : 'stop',
				},
			],
			usage: {
				prompt_tokens: 100,
				completion_tokens: 10,
				total_tokens: 110,
			},
		} ),
	},
];

/** A scripted model on loopback that speaks the Gemini, OpenAI, Anthropic and OpenAI-compatible protocols. */
export async function startModelServer(
	decide: ( results: any[], requestNumber: number ) => Move
) {
	const requests: { path: string; headers: string; tools: string[]; body: any; time: number }[] =
		[];
	const server = createServer( async ( request, response ) => {
		const body = await json( request );
		const protocol = PROTOCOLS.find( ( { path } ) => path.test( request.url ) );
		const headers = JSON.stringify( request.headers );
		requests.push( {
			path: request.url,
			headers,
			tools: protocol.tools( body ),
			body,
			time: Date.now(),
		} );
		const move = decide( protocol.results( body ), requests.length );
		if ( move !== 'stall' ) {
			// Providers quote the key in their errors.
			const [ status, reply ] =
				'status' in move
					? [
							move.status,
							move.body ?? {
								error: {
									message: `Refused: ${ request.headers.authorization }`,
								},
							},
						]
					: [ 200, protocol.reply( move, `id_${ requests.length }` ) ];
			response
				.writeHead( status, { 'Content-Type': 'application/json' } )
				.end( JSON.stringify( reply ) );
		}
	} ).listen( 0, '127.0.0.1' );
	await once( server, 'listening' );
	return {
		url: `http://127.0.0.1:${ ( server.address() as AddressInfo ).port }/v1`,
		requests,
		stop: () => server.close().closeAllConnections(),
	};
}
