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
		create: ( { apiKey, baseURL = '' } ) =>
			createOpenAICompatible( { name: COMPATIBLE, apiKey, baseURL } ),
	},
};

const keysOf = ( { keys }: Provider ): string[] =>
	keys.map( ( name ) => process.env[ name ]?.trim() ?? '' ).filter( Boolean );

/** The model for a name such as `openai-compatible:qwen3:8b`. */
export function openModel(
	given: string,
	baseURL?: string
): { name: string; model: LanguageModel } {
	const [ , prefix = '', name = '' ] = given.match( /^([^:]+):\s*(.+)$/ ) ?? [];
	const id = matchOption( Object.keys( PROVIDERS ), prefix.trim() );
	const provider = id && PROVIDERS[ id ];
	if ( ! provider ) {
		throw new Error(
			`--model takes provider:name, not "${ given }". The providers are ${ Object.keys( PROVIDERS ).join( ', ' ) }.`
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
	return { name, model: provider.create( { apiKey, baseURL } )( name ) };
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
