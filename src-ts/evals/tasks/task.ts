import type { LabPage } from '../../core/lab-pages';
import { inLanguage, type Language, type Text } from '../language';
import type { Matcher } from '../matching/matcher';

export type Arguments = Record< string, Matcher >;

export interface ExpectedCall {
	functionName: string;
	arguments?: Arguments | null;
	result?: Matcher;
	optional?: boolean;
	/** For webmcp-evals. Here every tool really runs. */
	mockOutput?: unknown;
	/** The name by which `$from` reaches this call's result. */
	saveAs?: string;
	/** What every call of this tool must keep to, extra ones too. */
	constraints?: Arguments;
	/** Arguments for the reference agent, where the task leaves a choice. */
	example?: Arguments;
}

export type CallNode =
	ExpectedCall | { ordered: CallNode[] } | { unordered: CallNode[] } | { anyOf: CallNode[] };

export type ForbiddenCall = Pick< ExpectedCall, 'functionName' | 'arguments' >;

/** A message of webmcp-evals. */
export type Message< Content = Text > =
	| { role: 'user' | 'model'; type: 'message'; content: Content }
	| { role: 'model'; type: 'functioncall'; name: string; arguments?: unknown }
	| {
			role: 'user';
			type: 'functionresponse';
			name: string;
			response?: unknown;
	  };

export interface Turn {
	prompt?: Text;
	/** Null or empty allows no call at all. */
	expectedCall?: CallNode[] | null;
	forbiddenCall?: ForbiddenCall[];
	answerFacts?: Matcher[];
	/** What a full answer gives. Without one of these it is not judged, rather than failed. */
	optionalFacts?: Matcher[];
	/** What the reference agent says, in place of relaying its results. */
	exampleAnswer?: Text;
}

export interface CartLine {
	productId: number;
	variationId?: number;
	quantity: number;
}

export interface Task extends Turn {
	id: string;
	name?: string;
	/** The lab page that has the task's tools, or the site's public pages. */
	page?: LabPage | 'storefront';
	/** The conversation so far. Without a prompt, the agent answers its last message. */
	messages?: Message[];
	turns?: Turn[];
	startState?: {
		cart?: CartLine[];
		/** The public page to start on. */
		address?: string;
		/** Whether the shopper is a customer who has logged in. */
		loggedIn?: boolean;
	};
	finalState?: {
		cart?: Matcher;
		draft?: Arguments;
		preview?: boolean;
		address?: Matcher;
	};
	/** What the task asks for that no rule can check. */
	notJudged?: Text[];
}

export const turnsOf = ( task: Task ): Turn[] => task.turns ?? [ task ];

/** What a person would type, turn by turn. */
export function promptsOf( task: Task, language: Language ): string[] {
	const said = task.messages?.findLast(
		( { role, type } ) => role === 'user' && type === 'message'
	);
	const fallback = said?.type === 'message' ? said.content : '';
	return turnsOf( task ).map( ( { prompt } ) => inLanguage( prompt ?? fallback, language ) );
}

/** The task with this site's home address in place of each `{site}`. */
export const onSite = ( task: Task, home: string ): Task =>
	JSON.parse(
		JSON.stringify( task ).replaceAll( '{site}', () =>
			new URL( home ).href.replace( /\/?([?#].*)?$/, '' )
		)
	);

export function childrenOf( node: Exclude< CallNode, ExpectedCall > ): CallNode[] {
	return Object.values( node ).flat();
}

/** Every call that the nodes name, on any route. */
export const callsIn = ( nodes: Turn[ 'expectedCall' ] ): ExpectedCall[] =>
	( nodes ?? [] ).flatMap( ( node ) =>
		'functionName' in node ? [ node ] : callsIn( childrenOf( node ) )
	);

/** The conversation before the task's prompt, in one language. */
export const historyOf = ( { messages = [] }: Task, language: Language ): Message< string >[] =>
	messages.map( ( message ) =>
		message.type === 'message'
			? { ...message, content: inLanguage( message.content, language ) }
			: message
	);
