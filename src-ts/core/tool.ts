import type { PageKind } from './page';
import type { Ports } from './ports';
import type { Result } from './results';
import type { Infer, ObjectSchema } from './schema';

/** Gets the answer of the tool's own `page`. */
export type FetchAnswer = < Reply >( args: object ) => Promise< Reply >;

export interface Tool<
	Needs extends keyof Ports = keyof Ports,
	Schema extends ObjectSchema = ObjectSchema,
> {
	name: string;
	title: string;
	description: string;
	/** `write` is anything that changes the cart, the page or the address. */
	effect: 'read' | 'write';
	/** Whether results hold text that a site's authors or visitors wrote. */
	untrusted?: boolean;
	/** Whether a call may do something that cannot be undone. */
	consequential?: boolean;
	/** Whether the arguments are the person's own words, to be asked for when missing. */
	asksForMissing?: boolean;
	/** The tool is offered only where all of these exist. */
	needs: readonly Needs[];
	/** The page that the tool reads. PHP answers from the class in includes/Answers that has the tool's name. */
	page?: PageKind;
	input: Schema;
	/** A JSON Schema that every result meets, failures too. Without it, agents are told the common fields. */
	output?: object;
	/** Replaces `input` where the allowed values depend on the site. */
	inputFor?: ( ports: Pick< Ports, Needs > ) => ObjectSchema;
	run: (
		input: Infer< Schema >,
		ports: Pick< Ports, Needs > & { fetchAnswer: FetchAnswer },
		signal?: AbortSignal
	) => Promise< Result >;
}

/** Types a tool's `run` by its schema and its ports. */
export const defineTool = < Needs extends keyof Ports, const Schema extends ObjectSchema >(
	tool: Tool< Needs, Schema >
): Tool => tool as unknown as Tool;
