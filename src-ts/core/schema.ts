/**
 * The part of JSON Schema that model providers have in common. A tool's one schema gives its
 * argument types, its validation, what agents are shown, and its reference page.
 */
export type Field = { description?: string } & (
	| {
			type: 'string';
			enum?: readonly string[];
			maxLength?: number;
			default?: string;
	  }
	| {
			type: 'integer' | 'number';
			enum?: readonly number[];
			minimum?: number;
			maximum?: number;
			default?: number;
	  }
	| { type: 'boolean'; default?: boolean }
	| { type: 'array'; items: Field; minItems?: number; maxItems?: number }
	| ObjectSchema
	// Any value, for an ability's field that only the server can judge.
	| { type?: undefined }
);

export interface ObjectSchema {
	type: 'object';
	properties: Readonly< Record< string, Field > >;
	required?: readonly string[];
}

type Certain< S extends ObjectSchema > = {
	[ K in keyof S[ 'properties' ] ]: S[ 'properties' ][ K ] extends {
		default: unknown;
	}
		? K
		: S extends { required: readonly ( infer R )[] }
			? K & R
			: never;
}[ keyof S[ 'properties' ] ];

/** The value of a field after validation. */
export type Infer< F > = F extends ObjectSchema
	? { [ K in Certain< F > ]: Infer< F[ 'properties' ][ K ] > } & {
			[ K in keyof F[ 'properties' ] ]?: Infer< F[ 'properties' ][ K ] >;
		}
	: F extends { enum: readonly ( infer V )[] }
		? V
		: F extends { items: infer I }
			? Infer< I >[]
			: F extends { type: 'string' }
				? string
				: F extends { type: 'boolean' }
					? boolean
					: F extends { type: 'integer' | 'number' }
						? number
						: unknown;

export const NO_INPUT = { type: 'object', properties: {} } as const;

/** Some providers reject `maxLength` and `default`, so agents are not shown them. */
export function publish( field: Field ): object {
	if ( field.type === 'object' ) {
		const properties = Object.entries( field.properties ).map( ( [ name, inner ] ) => [
			name,
			publish( inner ),
		] );
		return { ...field, properties: Object.fromEntries( properties ) };
	}
	if ( field.type === 'array' ) {
		return { ...field, items: publish( field.items ) };
	}
	return Object.fromEntries(
		Object.entries( field ).filter(
			( [ keyword ] ) => keyword !== 'maxLength' && keyword !== 'default'
		)
	);
}
