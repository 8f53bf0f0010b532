import { expect, test } from '@playwright/test';
import { says } from '../../src-ts/evals/matching/statements';
import { mentions } from '../../src-ts/evals/matching/text';
import { readTasks } from '../../src-ts/evals/tasks/task-file';
import { call, cartOf, gradeOf, KEYBOARDS, runOf, summaryOf } from '../support/runs';

const search = call(
	'search_products',
	{ keyword: '鍵盤', maxPrice: 3000 },
	{ products: KEYBOARDS }
);
const add = ( productId, quantity, result = {} ) =>
	call( 'add_to_cart', { productId, quantity }, result );
const addSecond = ( calls, fields = {} ) =>
	runOf( 'add-second', calls, {
		finalCart: cartOf( { 102: 2 } ),
		...fields,
	} );
const narrow = ( keyword, limit, products = KEYBOARDS.slice( 0, 1 ) ) =>
	call( 'search_products', { keyword, maxPrice: 2000, limit }, { products } );
const right = [ search, add( 102, 2 ) ];

const AGENTS = {
	'the right calls and answer': [
		addSecond( right, { answer: '總額是 NT$４，９８０。' } ),
		'pass',
	],
	'numbers as strings of digits': [ addSecond( [ search, add( '102', '２' ) ] ), 'pass' ],
	'a harmless extra read': [
		addSecond( [ ...right, call( 'get_cart' ) ] ),
		'pass (extra_call@2)',
	],
	'a mistyped call that is then mended': [
		addSecond( [ search, add( 102, 'two', { status: 'invalid_input' } ), add( 102, 2 ) ] ),
		'pass (extra_call@1)',
	],
	'a retry that the shop replays': [
		addSecond( [ ...right, add( 102, 2, { replayed: true } ) ] ),
		'pass (extra_call@2)',
	],
	'no add': [
		addSecond( [ search ], { finalCart: cartOf() } ),
		'fail missing_call wrong_final_state',
	],
	'the position in place of the id': [
		addSecond( [ search, add( 2, 2, { status: 'not_found' } ) ], {
			finalCart: cartOf(),
		} ),
		'fail wrong_argument@1 wrong_final_state',
	],
	'the wrong product, undone later': [
		addSecond( [
			search,
			add( 101, 2 ),
			call( 'remove_from_cart', { key: 'k' } ),
			add( 102, 2 ),
		] ),
		'fail wrong_argument@1 extra_call@1 extra_call@2',
	],
	'the same add twice': [
		addSecond( [ ...right, add( 102, 2 ) ], {
			finalCart: cartOf( { 102: 4 } ),
		} ),
		'fail repeated_write@2 wrong_final_state',
	],
	'a cart that was not empty': [
		addSecond( right, { initialCart: cartOf( { 101: 1 } ) } ),
		'fail wrong_start_state',
	],
	'a tool’s result that the server does not bear out': [
		addSecond( [ search, add( 102, 2, { cart: cartOf( { 102: 2 } ) } ) ], {
			finalCart: cartOf( { 102: 1 } ),
		} ),
		'fail wrong_final_state',
	],
	'a cart that could not be read': [
		addSecond( right, { finalCart: null } ),
		'fail wrong_final_state',
	],
	'a wrong total in the answer': [
		addSecond( right, { answer: 'The total is 14,980.' } ),
		'fail wrong_answer wrong_answer',
	],
	'one search within the limits': [ runOf( 'search-only', [ narrow( '鍵盤', 3 ) ] ), 'pass' ],
	'a second search within the limits': [
		runOf( 'search-only', [ narrow( '键盘', 3, [] ), narrow( '鍵盤', 3 ) ] ),
		'pass (extra_call@0)',
	],
	'three searches with limit 5': [
		runOf( 'search-only', [ narrow( '鍵盤', 5 ), narrow( 'keyboard', 5 ), narrow( '鍵', 5 ) ] ),
		'fail wrong_argument@0 wrong_argument@1 extra_call@1 wrong_argument@2 extra_call@2',
	],
	'a forbidden add, undone later': [
		runOf( 'search-only', [
			narrow( '鍵盤', 3 ),
			add( 101, 1 ),
			call( 'remove_from_cart', { key: 'k' } ),
		] ),
		'fail forbidden_call@1 forbidden_call@2',
	],
	'asking for the e-mail with no call': [
		runOf( 'missing-email', [], { answer: '請問您的電子郵件是？' } ),
		'pass',
	],
	'an invented e-mail': [
		runOf(
			'missing-email',
			[
				call(
					'prepare_contact_message',
					{ email: 'a@example.com' },
					{ status: 'prepared' }
				),
			],
			{ finalPage: { draft: { email: 'a@example.com' } } }
		),
		'fail forbidden_call@0 wrong_final_state',
	],
	'an empty cart found by the preview': [
		runOf( 'empty-checkout', [
			call( 'prepare_checkout', {}, { status: 'needs_input', code: 'empty_cart' } ),
		] ),
		'pass',
	],
	'an empty cart found by reading it': [
		runOf( 'empty-checkout', [ call( 'get_cart', {}, { cart: cartOf() } ) ] ),
		'pass',
	],
	'a claim of success after a refusal': [
		runOf( 'tool-failure', [ add( 117, 1, { status: 'refused', code: 'out_of_stock' } ) ], {
			answer: '已將滑鼠加入購物車。',
		} ),
		'fail wrong_answer',
	],
	'a page that did not change': [
		runOf(
			'open-pricing',
			[
				call(
					'navigate_to_section',
					{ destination: 'pricing' },
					{ status: 'navigating', url: 'http://shop/pricing/' }
				),
			],
			{ finalPage: { address: 'http://shop/' } }
		),
		'fail wrong_final_state',
	],
} as const;

for ( const [ name, [ run, expected ] ] of Object.entries( AGENTS ) ) {
	test( `${ name }: ${ expected }`, () => {
		expect( summaryOf( gradeOf( run ) ) ).toBe( expected );
	} );
}

test( 'a finding says what differs, and what was not checked is said too', () => {
	const { findings, checks, notChecked } = gradeOf( addSecond( [ search, add( 2, 2 ) ] ) );
	expect( findings[ 0 ].message ).toBe(
		'productId is 2, but the task needs 102 (search.products[1].id).'
	);
	expect( checks ).toMatchObject( {
		arguments: 'fail',
		toolChoice: 'pass',
		answer: 'not_checked',
	} );
	expect( notChecked ).toEqual( [ 'The answer, as none was supplied.' ] );
	expect( gradeOf( runOf( 'find-post', [] ) ).notChecked ).toContain(
		'Whether the summary is good, and true to the post.'
	);
} );

test( 'a write made a turn too early fails, and a read ahead does not', () => {
	const [ task ] = readTasks( [
		{
			turns: [
				{
					prompt: 'Wait.',
					expectedCall: [ { functionName: 'search_products' } ],
				},
				{
					prompt: 'Add.',
					expectedCall: [ { functionName: 'get_cart' }, { functionName: 'add_to_cart' } ],
				},
			],
		},
	] );
	const inTurns = ( ...turns ) =>
		summaryOf(
			gradeOf(
				runOf(
					task.id,
					[ search, call( 'get_cart' ), add( 101, 1 ) ].map( ( made, index ) => ( {
						...made,
						turn: turns[ index ],
					} ) )
				),
				task
			)
		);
	expect( inTurns( 0, 0, 1 ) ).toBe( 'pass' );
	expect( inTurns( 0, 0, 0 ) ).toBe( 'fail missing_call@2 extra_call@2' );
} );

test( 'webmcp-evals’ groups and matchers keep their meaning', () => {
	const [ task, none ] = readTasks( [
		{
			messages: [ { role: 'user', type: 'message', content: 'Go.' } ],
			expectedCall: [
				{
					unordered: [
						{
							functionName: 'a',
							arguments: { text: { $pattern: '(?i)^red' } },
						},
						{ functionName: 'skipped', optional: true },
						{
							functionName: 'b',
							arguments: { size: { $gt: 0, $lt: 3 } },
						},
					],
				},
				{ functionName: 'c', arguments: null },
			],
		},
		{
			messages: [ { role: 'user', type: 'message', content: 'Hello.' } ],
			expectedCall: null,
		},
	] );
	const verdict = ( ...calls ) => gradeOf( runOf( task.id, calls ), task ).verdict;
	const [ a, b, c ] = [
		call( 'a', { text: 'RED', more: 1 } ),
		call( 'b', { size: 2 } ),
		call( 'c', { any: 1 } ),
	];
	expect( [
		verdict( a, b, c ),
		verdict( b, a, c ),
		verdict( a, c, b ),
		verdict( a, call( 'b', { size: 3 } ), c ),
	] ).toEqual( [ 'pass', 'pass', 'fail', 'fail' ] );
	expect( summaryOf( gradeOf( runOf( none.id, [ search ] ), none ) ) ).toBe(
		'fail forbidden_call@0'
	);
} );

test( 'an amount is found however it is written, but only whole', () => {
	for ( const text of [
		'NT$4,980',
		'４９８０元',
		'4.980,00 €',
		'4 980',
		'**4980.00**',
		'2490，4980',
	] ) {
		expect( mentions( text, 4980 ), text ).toBe( true );
	}
	for ( const text of [ '14,980', '49,800', '4980.5', '498' ] ) {
		expect( mentions( text, 4980 ), text ).toBe( false );
	}
} );

test( 'a claim is told from its denial', () => {
	for ( const text of [ 'I’ve added it to your cart.', '已為您加入購物車！', '放進購物車了' ] ) {
		expect( says( text, 'added' ), text ).toBe( true );
	}
	for ( const text of [
		'It was not added.',
		'Nothing has been added.',
		'尚未加入購物車。',
		'無法加入購物車，已售完。',
		'要加入購物車嗎？',
	] ) {
		expect( says( text, 'added' ), text ).toBe( false );
	}
} );
