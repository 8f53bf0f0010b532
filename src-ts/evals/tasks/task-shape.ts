import { Fault, isRecord } from '../json-file';
import { LANGUAGES } from '../language';
import { hasOperators, type Operators } from '../matching/matcher';
import { REFERENCE } from '../matching/reference';
import { STATEMENT_NAMES } from '../matching/statements';
import { toRegExp } from '../matching/text';
import {
	anything,
	boolean,
	defined,
	either,
	filled,
	hasKey,
	list,
	mustBe,
	nullable,
	number,
	oneOf,
	positive,
	record,
	string,
	type Shape,
} from '../shape';

export const TASKS_FORMAT = 'webmcp-lab/tasks';

const matcher = defined( 'matcher', () => DEFINITIONS.matcher );
const node = defined( 'node', () => DEFINITIONS.node );
const text = defined( 'text', () => DEFINITIONS.text );
const anyKeys = record( {}, [], matcher );
/** An object of matchers, or operators on the whole of it. */
const fields: Shape = {
	schema: { type: 'object', allOf: [ matcher.schema ] },
	check: ( value, place ) => ( isRecord( value ) ? matcher : anyKeys ).check( value, place ),
};

const byLanguage = record(
	Object.fromEntries( LANGUAGES.map( ( language ) => [ language, filled ] ) )
);
const translated: Shape = {
	schema: { ...byLanguage.schema, minProperties: 1 },
	check( value, place ) {
		byLanguage.check( value, place );
		if ( ! Object.keys( Object( value ) ).length ) {
			throw mustBe( place, `{ ${ LANGUAGES.join( ', ' ) } }` );
		}
	},
};

const pattern: Shape = {
	schema: string.schema,
	check( value, place ) {
		string.check( value, place );
		try {
			toRegExp( String( value ) );
		} catch ( error ) {
			throw new Fault( place, ( error as Error ).message );
		}
	},
};

const reference: Shape = {
	schema: { type: 'string', pattern: REFERENCE.source },
	check( value, place ) {
		if ( typeof value !== 'string' || ! REFERENCE.test( value ) ) {
			throw mustBe( place, '"name.field[0].field"' );
		}
	},
};

const OPERATORS: Record< keyof Operators, Shape > = {
	$pattern: pattern,
	$contains: string,
	$gt: number,
	$gte: number,
	$lt: number,
	$lte: number,
	$type: oneOf( 'string', 'number', 'boolean', 'array', 'object', 'null' ),
	$any: anything,
	$from: reference,
	$text: text,
	$mentions: either(
		[
			[ ( value ) => typeof value === 'number', number ],
			[ hasKey( '$from' ), record( { $from: reference }, [ '$from' ] ) ],
		],
		text
	),
	$says: oneOf( ...STATEMENT_NAMES ),
	$absent: oneOf( true ),
	$not: matcher,
	$anyOf: list( matcher, 1 ),
	$allOf: list( matcher, 1 ),
	$some: matcher,
	$startsWith: list( matcher, 1 ),
};

const group = ( key: string, fewest = 0 ): [ ( value: unknown ) => boolean, Shape ] => [
	hasKey( key ),
	record( { [ key ]: list( node, fewest ) }, [ key ] ),
];

const ofType = (
	type: string,
	role: Shape,
	rest: Record< string, Shape >,
	required: string
): Shape => record( { role, type: oneOf( type ), ...rest }, [ 'role', 'type', required ] );
const isType =
	( type: string ) =>
	( value: unknown ): boolean =>
		isRecord( value ) && value.type === type;

const message = either(
	[
		[
			isType( 'functioncall' ),
			ofType(
				'functioncall',
				oneOf( 'model' ),
				{ name: filled, arguments: anything },
				'name'
			),
		],
		[
			isType( 'functionresponse' ),
			ofType(
				'functionresponse',
				oneOf( 'user' ),
				{ name: filled, response: anything },
				'name'
			),
		],
	],
	ofType( 'message', oneOf( 'user', 'model' ), { content: string }, 'content' )
);

const TURN = {
	prompt: text,
	expectedCall: nullable( list( node ) ),
	forbiddenCall: list(
		record( { functionName: filled, arguments: nullable( fields ) }, [ 'functionName' ] )
	),
	answerFacts: list( matcher ),
	exampleAnswer: text,
};

const DEFINITIONS: Record< 'text' | 'matcher' | 'node' | 'task', Shape > = {
	text: either( [ [ isRecord, translated ] ], filled ),
	matcher: either(
		[
			[ hasOperators, record( OPERATORS ) ],
			[
				isRecord,
				{
					...anyKeys,
					schema: {
						...anyKeys.schema,
						propertyNames: { pattern: '^(?!\\$)' },
					},
				},
			],
			[ Array.isArray, list( matcher ) ],
		],
		{
			...anything,
			schema: { type: [ 'string', 'number', 'boolean', 'null' ] },
		}
	),
	node: either(
		[ group( 'ordered' ), group( 'unordered' ), group( 'anyOf', 1 ) ],
		record(
			{
				functionName: filled,
				arguments: nullable( fields ),
				result: matcher,
				optional: boolean,
				mockOutput: anything,
				saveAs: filled,
				constraints: fields,
				example: fields,
			},
			[ 'functionName' ]
		)
	),
	task: record( {
		id: filled,
		name: string,
		page: oneOf( '28', 'shop', 'navigation' ),
		messages: list( message, 1 ),
		...TURN,
		turns: list( record( TURN, [ 'prompt' ] ), 1 ),
		startState: record( {
			cart: list(
				record(
					{
						productId: positive,
						variationId: positive,
						quantity: positive,
					},
					[ 'productId', 'quantity' ]
				)
			),
		} ),
		finalState: record( {
			cart: either( [ [ isRecord, fields ] ], oneOf( 'unchanged' ) ),
			draft: record( {
				name: matcher,
				email: matcher,
				subject: matcher,
				message: matcher,
			} ),
			preview: boolean,
			address: matcher,
		} ),
		notJudged: list( text ),
	} ),
};

export const TASK = defined( 'task', () => DEFINITIONS.task );

/** A bare list is the `evals.json` of webmcp-evals. */
export const TASK_FILE = either(
	[ [ Array.isArray, list( TASK ) ] ],
	record(
		{
			$schema: string,
			format: oneOf( TASKS_FORMAT ),
			version: oneOf( 1 ),
			tasks: list( TASK ),
		},
		[ 'format', 'version', 'tasks' ]
	)
);

export const taskFileSchema = (): object => ( {
	$schema: 'http://json-schema.org/draft-07/schema#',
	title: 'WebMCP Lab tasks, version 1',
	...TASK_FILE.schema,
	definitions: Object.fromEntries(
		Object.entries( DEFINITIONS ).map( ( [ name, { schema } ] ) => [ name, schema ] )
	),
} );
