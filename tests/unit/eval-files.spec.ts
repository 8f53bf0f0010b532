import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { readJsonFile, toJson } from '../../src-ts/evals/json-file';
import { toCsv } from '../../src-ts/evals/runs/csv';
import { sealRun } from '../../src-ts/evals/runs/seal';
import { readRuns, runsFiles } from '../../src-ts/evals/runs/run-file';
import { boardsOf, passesEvery, passRate } from '../../src-ts/evals/runs/scoreboard';
import { DEMO_TASKS } from '../../src-ts/evals/tasks/demo-tasks';
import { exportEvals } from '../../src-ts/evals/tasks/evals-export';
import { promptsOf } from '../../src-ts/evals/tasks/task';
import { readTasks, taskFile } from '../../src-ts/evals/tasks/task-file';
import { STOREFRONT_TOOLS } from '../../src-ts/tools';
import { call, cartOf, gradeOf, KEYBOARDS, runOf } from '../support/runs';

const open = ( content, read: any = readTasks ) =>
	readJsonFile( new File( [ content ], 'mine.json' ), read );
const withTask = ( fields ) => toJson( taskFile( [ { id: 'a', prompt: 'Go.', ...fields } ] ) );

test( 'every built-in task has both languages, and no prompt names a tool', () => {
	expect( DEMO_TASKS ).toHaveLength( 26 );
	for ( const task of DEMO_TASKS ) {
		const [ english, chinese ] = [
			promptsOf( task, 'en' ).join(),
			promptsOf( task, 'zh_TW' ).join(),
		];
		expect( english ).not.toMatch( /\p{sc=Han}/u );
		expect( chinese ).toMatch( /\p{sc=Han}/u );
		expect(
			STOREFRONT_TOOLS.filter( ( { name } ) => ( english + chinese ).includes( name ) )
		).toEqual( [] );
	}
} );

test( 'a file saved with a BOM and CRLF opens as the clean one does', async () => {
	const clean = toJson( taskFile( DEMO_TASKS ) );
	expect( await open( `\uFEFF${ clean.replaceAll( '\n', '\r\n' ) }` ) ).toEqual( DEMO_TASKS );
} );

const REFUSALS = {
	'an unknown matcher': [
		withTask( {
			expectedCall: [ { functionName: 'f', arguments: { n: { $eq: 1 } } } ],
		} ),
		'tasks[0].expectedCall[0].arguments.n.$eq: "$eq" is unknown',
	],
	'an unknown key': [
		withTask( { expectedCalls: [] } ),
		'tasks[0].expectedCalls: "expectedCalls" is unknown',
	],
	'a reference to nothing': [
		withTask( {
			answerFacts: [ { $mentions: { $from: 'search.total' } } ],
		} ),
		'tasks[0].answerFacts[0].$mentions.$from: No earlier call',
	],
	'a broken pattern': [
		withTask( { answerFacts: [ { $pattern: '(' } ] } ),
		'tasks[0].answerFacts[0].$pattern: Invalid regular expression',
	],
	'a newer version': [
		toJson( { format: 'webmcp-lab/tasks', version: 2, novelty: [] } ),
		'This has version 2',
	],
	'full-width punctuation': [ '{"format"：1}', 'This is not JSON. Check its commas and quotes' ],
	'UTF-16': [ Buffer.from( `\uFEFF${ withTask( {} ) }`, 'utf16le' ), 'This is not UTF-8' ],
	'more than 10 MB': [ ' '.repeat( 10 * 2 ** 20 + 1 ), 'This is larger than the limit of 10 MB' ],
} as const;

for ( const [ name, [ content, message ] ] of Object.entries( REFUSALS ) ) {
	test( `${ name } is refused with the file and the place`, async () => {
		await expect( open( content ) ).rejects.toThrow( `mine.json: ${ message }` );
	} );
}

// These files are what users hold. They are never regenerated.
test( 'files of format version 1 open whole, and a saved run gets its grade again', async () => {
	const [ tasks, run ] = [ 'tasks', 'run' ].map( ( name ) =>
		readFileSync( `tests/fixtures/version-1/${ name }.json`, 'utf8' )
	);
	expect( await open( tasks ) ).toEqual( JSON.parse( tasks ).tasks );
	const [ opened ]: any = await open( run, readRuns );
	expect( opened ).toEqual( JSON.parse( run ) );
	expect( gradeOf( opened ).verdict ).toBe( opened.grade.verdict );
} );

test( 'exported runs come back whole, in files that stay under the limit', async () => {
	const runs = [ 1, 2, 3 ].map( ( id ) =>
		runOf( 'no-results', [], {
			id: String( id ),
			answer: '字'.repeat( 1_500_000 ),
			addedLater: id,
		} )
	);
	const files = runsFiles( runs );
	expect( files ).toHaveLength( 2 );
	expect(
		( await Promise.all( files.map( ( text ) => open( text, readRuns ) ) ) ).flat()
	).toEqual( runs );
	await expect( open( toJson( { ...runs[ 0 ], version: 2 } ), readRuns ) ).rejects.toThrow(
		'Update WebMCP Lab'
	);
} );

test( 'the export to evals.json fills references from a passing run, and says what is lost', () => {
	const task = DEMO_TASKS.find( ( { id } ) => id === 'add-second' );
	const calls = [
		call( 'search_products', { maxPrice: 3000 }, { products: KEYBOARDS } ),
		call( 'add_to_cart', { productId: 102, quantity: 2 } ),
	];
	const passed = sealRun( runOf( task.id, calls, { finalCart: cartOf( { 102: 2 } ) } ), task );

	const { cases, lost } = exportEvals( [ task ], 'zh_TW', [ passed ] );
	expect( cases ).toMatchObject( [
		{
			expectedCall: [
				{ arguments: { keyword: '鍵盤', maxPrice: 3000 } },
				{ arguments: { productId: 102, quantity: 2 } },
			],
		},
	] );
	expect( lost ).toEqual(
		expect.arrayContaining( [
			'The start state. (add-second)',
			'The final state. (add-second)',
		] )
	);

	const all = exportEvals( DEMO_TASKS, 'en', [] );
	expect( all.lost.join() ).toContain( 'Export after a passing run' );
	expect( toJson( all.cases ) ).not.toMatch( /\$(from|text|anyOf|some|absent|mentions)/ );
	expect( readTasks( JSON.parse( toJson( all.cases ) ) ) ).toHaveLength( 25 );
} );

test( 'the scoreboard counts errors in neither pass rate nor pass^k', () => {
	const round = ( task, verdict, model = 'Model' ) =>
		runOf( task, [], {
			model,
			grade: verdict && { verdict, findings: [] },
		} );
	const [ board, other ] = boardsOf( [
		round( 'a', 'pass' ),
		round( 'a', undefined ),
		round( 'a', 'pass', 'ｍodel ' ),
		round( 'b', 'pass' ),
		round( 'b', 'fail' ),
		round( 'a', undefined, 'other' ),
	] );
	expect(
		[ ...board.rows, ...other.rows ].map( ( row ) => [ passRate( row ), passesEvery( row ) ] )
	).toEqual( [
		[ 1, true ],
		[ 0.5, false ],
		[ undefined, undefined ],
	] );
	expect( passRate( board ) ).toBe( 0.75 );
} );

test( 'no cell of the CSV is a formula', () => {
	for ( const answer of [ '=1+1', '+1', '-1', '@A1', ' =1', '\t1', '＝1', '\u200B=1' ] ) {
		expect( toCsv( [ runOf( 'a', [], { answer } ) ] ) ).toContain( `,"'${ answer }",` );
	}
	expect( toCsv( [ runOf( 'a', [], { answer: '一",=2\n三' } ) ] ) ).toMatch(
		/^\uFEFFtask,.*,"一"",=2\n三",/s
	);
} );
