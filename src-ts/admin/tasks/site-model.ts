import apiFetch from '@wordpress/api-fetch';
import { __ } from '@wordpress/i18n';
import { pause } from '../../core/pause';
import type { Entry, Model, StepReply } from '../../evals/agents/model-agent';
import { messageOf, ModelGone } from '../../evals/errors';
import type { Usage } from '../../evals/runs/run';

export interface ModelChoice {
	provider: string;
	id: string;
	name: string;
}

/** From includes/Owner/Model/Routes.php. */
export interface Models {
	models: ModelChoice[];
	/** Why there is none, if there is none. */
	obstacle: 'turned_off' | 'no_connector' | 'key_refused';
	caps: Record< 'steps' | 'seconds' | 'mostTokens', number >;
}

/** A message in the array form of WordPress's AI Client. */
interface Said {
	role: 'user' | 'model';
	parts: {
		type: string;
		channel?: string;
		text?: string;
		functionCall?: { id?: string; name?: string; args?: unknown };
		functionResponse?: { id: string; name: string; response: unknown };
	}[];
}

interface Reply {
	messages: Said[];
	finishReasons: string[];
	spentTokens: number;
	usage: Usage;
}

const ROUTE = '/webmcp-lab/v1/model';
const RETRY_WAITS_MS = [ 2000, 8000 ];
export const loadModels = (): Promise< Models > => apiFetch( { path: ROUTE } );

function toSaid( entry: Entry ): Said {
	const { role, id = '' } = entry;
	if ( entry.type === 'message' ) {
		return { role, parts: [ { type: 'text', text: entry.content } ] };
	}
	const { name } = entry;
	const part =
		entry.type === 'functioncall'
			? { type: 'function_call', functionCall: { id, name, args: entry.arguments } }
			: {
					type: 'function_response',
					functionResponse: { id, name, response: entry.response },
				};
	return { role, parts: [ part ] };
}

function toStepReply( { messages, finishReasons, usage }: Reply ): StepReply {
	const parts = messages.flatMap( ( message ) => message.parts );
	const isCutShort = finishReasons.some(
		( reason ) => ! [ 'stop', 'tool_calls' ].includes( reason )
	);
	return {
		usage,
		text: parts
			.map( ( part ) => ( part.channel === 'thought' ? '' : ( part.text ?? '' ) ) )
			.join( '' ),
		calls: parts.flatMap( ( { functionCall: call } ) =>
			// PHP writes an empty object as a list.
			call
				? {
						id: call.id ?? '',
						name: call.name ?? '',
						args: Array.isArray( call.args ) ? {} : ( call.args ?? {} ),
					}
				: []
		),
		cutShort: isCutShort
			? `${ __( 'The provider cut the reply short or blocked it.', 'webmcp-lab' ) } (${ finishReasons })`
			: undefined,
	};
}

/** The site's own model, within a budget that the server keeps. Each round and each judgement is one conversation. */
export async function openSiteModel(
	{ provider, id: model }: ModelChoice,
	limits: { tokens: number; conversations: number },
	onSpent: ( tokens?: number ) => void
): Promise< Model > {
	const { id: budget } = await apiFetch< { id: string } >( {
		path: `${ ROUTE }/budget`,
		method: 'POST',
		data: { provider, model, ...limits },
	} );
	let conversation = -1;

	async function step(
		request: object,
		signal?: AbortSignal,
		waits = RETRY_WAITS_MS
	): Promise< Reply > {
		try {
			const reply = await apiFetch< Reply >( {
				path: `${ ROUTE }/step`,
				method: 'POST',
				data: { budget, conversation, ...request },
				signal,
			} );
			onSpent( reply.spentTokens );
			return reply;
		} catch ( error ) {
			const { code, data } = Object( error );
			onSpent( data?.spentTokens );
			if ( code !== 'model_busy' || ! waits[ 0 ] ) {
				throw data?.isFinal ? new ModelGone( messageOf( error ) ) : error;
			}
			await pause( waits[ 0 ] );
			return step( request, signal, waits.slice( 1 ) );
		}
	}

	return {
		name: 'WordPress AI Client',
		model,
		open( system, schema ) {
			const messages: Said[] = [];
			conversation++;
			return async ( news, tools, signal ) => {
				messages.push( ...news.map( toSaid ) );
				const reply = await step( { system, schema, messages, tools }, signal );
				messages.push( ...reply.messages );
				return toStepReply( reply );
			};
		},
	};
}
