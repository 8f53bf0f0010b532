import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import { matchOption } from '../../core/validate';

interface Provider {
	/** The environment variables that may hold its key. */
	keys: string[];
	create: ( settings: {
		apiKey?: string;
		baseURL?: string;
		fetch: typeof fetch;
	} ) => ( model: string ) => LanguageModel;
}

const COMPATIBLE = 'openai-compatible';

const PROVIDERS: Record< string, Provider > = {
	google: {
		keys: [ 'GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY' ],
		create: createGoogleGenerativeAI,
	},
	openai: { keys: [ 'OPENAI_API_KEY' ], create: createOpenAI },
	anthropic: { keys: [ 'ANTHROPIC_API_KEY' ], create: createAnthropic },
	[ COMPATIBLE ]: {
		keys: [ 'OPENAI_COMPATIBLE_API_KEY' ],
		// The SDK files a thought signature under this name, and sends back only those under "google".
		create: ( { baseURL = '', ...settings } ) =>
			createOpenAICompatible( { name: 'google', baseURL, ...settings } ),
	},
};

const keysOf = ( { keys }: Provider ): string[] =>
	keys.map( ( name ) => process.env[ name ]?.trim() ?? '' ).filter( Boolean );

/** The SDK ignores a Retry-After of a minute or more, and would try again at once. */
const LONGEST_WAIT_MS = 59_900;

/** Gemini says how long to wait in its error's body, and the SDK reads only headers. */
const fetchWithRetryInfo: typeof fetch = async ( ...request ) => {
	const response = await fetch( ...request );
	const body = response.ok ? '' : await response.clone().text();
	const seconds = body.match( /"retryDelay"\s*:\s*"([\d.]+)s"/ )?.[ 1 ];
	if ( ! seconds ) {
		return response;
	}
	const headers = new Headers( response.headers );
	headers.set(
		'retry-after-ms',
		String( Math.min( 1000 * Number( seconds ), LONGEST_WAIT_MS ) )
	);
	return new Response( body, { status: response.status, headers } );
};

/** The model for a name such as `openai-compatible:qwen3:8b`. */
export function openModel(
	given: string,
	baseURL?: string,
	flag = 'model'
): { name: string; model: LanguageModel } {
	const [ , prefix = '', name = '' ] = given.match( /^([^:]+):\s*(.+)$/ ) ?? [];
	const id = matchOption( Object.keys( PROVIDERS ), prefix.trim() );
	const provider = id && PROVIDERS[ id ];
	if ( ! provider ) {
		throw new Error(
			`--${ flag } takes provider:name, not "${ given }". The providers are ${ Object.keys( PROVIDERS ).join( ', ' ) }.`
		);
	}
	const [ apiKey ] = keysOf( provider );
	if ( id === COMPATIBLE && ! baseURL ) {
		throw new Error(
			`${ given } needs --base-url, such as http://localhost:11434/v1 for Ollama.`
		);
	}
	if ( id !== COMPATIBLE && ! apiKey ) {
		throw new Error( `${ given } needs a key. Set ${ provider.keys.join( ' or ' ) }.` );
	}
	return {
		name,
		model: provider.create( { apiKey, baseURL, fetch: fetchWithRetryInfo } )( name ),
	};
}

/** Local servers take a dummy key such as "x" or "ollama". Hiding that would garble a run and protect nothing. */
const SHORTEST_SECRET = 8;

/** Providers quote a rejected key in their errors. */
export function withoutKeys< T >( value: T ): T {
	const secrets = Object.values( PROVIDERS )
		.flatMap( keysOf )
		.filter( ( key ) => key.length >= SHORTEST_SECRET );
	return JSON.parse(
		secrets.reduce(
			( json, key ) => json.replaceAll( JSON.stringify( key ).slice( 1, -1 ), '[key]' ),
			JSON.stringify( value )
		)
	);
}
