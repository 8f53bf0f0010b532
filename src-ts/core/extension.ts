import type { Router } from './navigation';
import type { Result } from './results';
import { NO_INPUT, type Infer, type ObjectSchema } from './schema';
import type { Tool } from './tool';
import type { Toolbox } from './toolbox';

/** A tool that a theme or another plugin adds. */
export interface CustomTool< Schema extends ObjectSchema = typeof NO_INPUT > extends Pick<
	Tool,
	'name' | 'description' | 'effect' | 'untrusted' | 'consequential' | 'output'
> {
	title?: string;
	input?: Schema;
	/** Gets validated arguments. A result without a `status` is given "ok". */
	run: (
		input: Infer< Schema >,
		options: { signal?: AbortSignal }
	) => object | void | Promise< object | void >;
}

export interface WebMCPLab {
	addTool: < const Schema extends ObjectSchema = typeof NO_INPUT >(
		tool: CustomTool< Schema >
	) => void;
	setRouter: ( router: Router ) => void;
}

export type Extension = ( lab: WebMCPLab ) => void;

declare global {
	interface Window {
		/** A list until the bundle has loaded. From then on, `push` runs an extension at once. */
		webmcpLab?: Extension[] | { push: ( extension: Extension ) => unknown };
	}
}

function toResult( returned: unknown ): Result {
	// What cannot be JSON fails here, where the cause is still known, and not in the browser.
	const value: unknown = JSON.parse( JSON.stringify( returned ?? {} ) );
	const isRecord = typeof value === 'object' && ! Array.isArray( value );
	const fields: object = isRecord ? Object( value ) : { result: value };
	return {
		...( 'error' in fields
			? { status: 'refused', code: 'refused', retryable: false }
			: { status: 'ok' } ),
		...fields,
	} as Result;
}

/** Throws for a mistake in the declaration, so that its author sees it in the console. */
export function toTool< Schema extends ObjectSchema >(
	custom: CustomTool< Schema >,
	{ tools }: Toolbox
): Tool {
	const { name, title = name, description, input = NO_INPUT } = custom;
	const needs = {
		'a name of up to 64 letters, digits and underscores': /^[a-z_][\w-]{0,63}$/i.test(
			name ?? ''
		),
		'a name that no other tool has': ! tools.some( ( tool ) => tool.name === name ),
		'a description': description,
		'an input of the type "object", with properties':
			input.type === 'object' && input.properties,
		'a run function': typeof custom.run === 'function',
	};
	for ( const [ need, met ] of Object.entries( needs ) ) {
		if ( ! met ) {
			throw new TypeError( `WebMCP Lab: the tool "${ name }" needs ${ need }.` );
		}
	}
	return {
		// The author may return a status or an error of any type.
		output: { type: 'object' },
		...custom,
		title,
		input,
		needs: [],
		run: async ( args, _ports, signal ) =>
			toResult( await custom.run( args as Infer< Schema >, { signal } ) ),
	};
}
