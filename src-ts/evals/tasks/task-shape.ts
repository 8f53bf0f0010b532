import * as v from 'valibot';
import { LAB_PAGES } from '../../core/lab-pages';
import { closed, either, filled, hasKey, listOf, mustBe, notList } from '../check-file';
import { isRecord } from '../json-file';
import { LANGUAGES } from '../language';
import { hasOperators, type Operators } from '../matching/matcher';
import { REFERENCE } from '../matching/reference';
import { STATEMENT_NAMES } from '../matching/statements';
import { toRegExp } from '../matching/text';

export const TASKS_FORMAT = 'webmcp-lab/tasks';

const matcher: v.GenericSchema = v.lazy( () => DEFINITIONS.matcher );
const node: v.GenericSchema = v.lazy( () => DEFINITIONS.node );

const translated = v.pipe(
	closed( {}, Object.fromEntries( LANGUAGES.map( ( language ) => [ language, filled ] ) ) ),
	v.check(
		( texts ) => Object.keys( Object( texts ) ).length > 0,
		() => mustBe( `{ ${ LANGUAGES.join( ', ' ) } }` )
	),
	v.metadata( { minProperties: 1 } )
);

const text = either( [ [ isRecord, translated ] ], filled );

const pattern = v.pipe(
	v.string(),
	v.rawCheck( ( { dataset, addIssue } ) => {
		try {
			toRegExp( String( dataset.value ) );
		} catch ( error ) {
			addIssue( { message: ( error as Error ).message } );
		}
	} )
);

const reference = v.pipe(
	v.string(),
	v.regex( REFERENCE, () => mustBe( '"name.field[0].field"' ) )
);

const positive = v.pipe(
	v.number(),
	v.integer( () => mustBe( 'integer ≥ 1' ) ),
	v.minValue( 1, () => mustBe( 'integer ≥ 1' ) )
);

const operators = closed( {}, {
	$pattern: pattern,
	$contains: v.string(),
	$gt: v.number(),
	$gte: v.number(),
	$lt: v.number(),
	$lte: v.number(),
	$type: v.picklist( [ 'string', 'number', 'boolean', 'array', 'object', 'null' ] ),
	$any: v.unknown(),
	$from: reference,
	$text: text,
	$mentions: either(
		[
			[ ( value ) => typeof value === 'number', v.number() ],
			[ hasKey( '$from' ), closed( { $from: reference }, {} ) ],
		],
		text
	),
	$says: v.picklist( STATEMENT_NAMES ),
	$absent: v.literal( true ),
	$not: matcher,
	$anyOf: listOf( matcher ),
	$allOf: listOf( matcher ),
	$some: matcher,
	$startsWith: listOf( matcher ),
} satisfies Record< keyof Operators, v.GenericSchema > );

/** An object of matchers, or operators on the whole of it. */
const fields = either(
	[ [ hasOperators, operators ] ],
	notList( v.record( v.pipe( v.string(), v.regex( /^(?!\$)/ ) ), matcher ) )
);

const message = v.variant( 'type', [
	v.strictObject( {
		type: v.literal( 'message' ),
		role: v.picklist( [ 'user', 'model' ] ),
		content: either( [ [ isRecord, translated ] ], v.string() ),
	} ),
	v.strictObject( {
		type: v.literal( 'functioncall' ),
		role: v.literal( 'model' ),
		name: filled,
		arguments: v.optional( v.unknown() ),
	} ),
	v.strictObject( {
		type: v.literal( 'functionresponse' ),
		role: v.literal( 'user' ),
		name: filled,
		response: v.optional( v.unknown() ),
	} ),
] );

const TURN = {
	expectedCall: v.nullable( v.array( node ) ),
	forbiddenCall: v.array(
		closed( { functionName: filled }, { arguments: v.nullable( fields ) } )
	),
	answerFacts: v.array( matcher ),
	optionalFacts: v.array( matcher ),
	exampleAnswer: text,
};

const cartLine = closed( { productId: positive, quantity: positive }, { variationId: positive } );

const draft = closed( {}, { name: matcher, email: matcher, subject: matcher, message: matcher } );

export const TASK = notList(
	closed(
		{},
		{
			id: filled,
			name: v.string(),
			page: v.picklist( [ ...LAB_PAGES, 'storefront' ] ),
			messages: listOf( message ),
			prompt: text,
			...TURN,
			turns: listOf( closed( { prompt: text }, TURN ) ),
			startState: notList(
				closed( {}, { cart: v.array( cartLine ), address: filled, loggedIn: v.boolean() } )
			),
			finalState: notList(
				closed(
					{},
					{
						cart: either( [ [ isRecord, fields ] ], v.literal( 'unchanged' ) ),
						draft: notList( draft ),
						preview: v.boolean(),
						address: matcher,
					}
				)
			),
			notJudged: v.array( text ),
		}
	)
);

/** The parts that the JSON Schema names. */
export const DEFINITIONS = {
	text,
	operators,
	fields,
	matcher: either(
		[
			[ isRecord, fields ],
			[ Array.isArray, v.array( matcher ) ],
		],
		v.union( [ v.string(), v.number(), v.boolean(), v.null() ] )
	),
	node: either(
		[
			[ hasKey( 'ordered' ), closed( { ordered: v.array( node ) }, {} ) ],
			[ hasKey( 'unordered' ), closed( { unordered: v.array( node ) }, {} ) ],
			[ hasKey( 'anyOf' ), closed( { anyOf: listOf( node ) }, {} ) ],
		],
		closed(
			{ functionName: filled },
			{
				arguments: v.nullable( fields ),
				result: matcher,
				optional: v.boolean(),
				mockOutput: v.unknown(),
				saveAs: filled,
				constraints: fields,
				example: fields,
			}
		)
	),
	task: TASK,
};

/** A bare list is the `evals.json` of webmcp-evals. */
export const TASK_FILE = either(
	[ [ Array.isArray, v.array( TASK ) ] ],
	closed(
		{ format: v.literal( TASKS_FORMAT ), version: v.literal( 1 ), tasks: v.array( TASK ) },
		{ $schema: v.string() }
	)
);
