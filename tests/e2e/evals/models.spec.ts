import { runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';
import { startModelServer } from '../../support/model-server';
import { summaryOf } from '../../support/runs';

const KEYS = {
	GEMINI_API_KEY: 'secret-google',
	GOOGLE_GENERATIVE_AI_API_KEY: '',
	OPENAI_API_KEY: 'secret-openai',
	ANTHROPIC_API_KEY: 'secret-anthropic',
	OPENAI_COMPATIBLE_API_KEY: 'secret-compatible',
};

/** Plays add-second from the results that it is sent, so it passes only if they reach it. */
function addSecond( [ search, add ]: any[] ) {
	if ( ! search ) {
		return {
			tool: 'search_products',
			args: { keyword: 'keyboard', maxPrice: 3000 },
		};
	}
	return add
		? {
				text: `The total is ${ add.cart.totals.total }. <script>alert(1)</script>`,
			}
		: {
				tool: 'add_to_cart',
				args: { productId: search.products[ 1 ].id, quantity: 2 },
			};
}

async function evalWith( site, decide, args: string[], models = [ 'openai-compatible:local:8b' ] ) {
	const server = await startModelServer( decide );
	const result = await runEval(
		[
			'--url',
			site.url,
			'--task',
			'add-second',
			'--base-url',
			server.url,
			...models.flatMap( ( model ) => [ '--model', model ] ),
			...args,
		],
		KEYS
	);
	server.stop();
	const written = await Promise.all(
		[ 'report.html', 'junit.xml', 'runs.csv' ].map( result.read )
	);
	expect( JSON.stringify( [ result.printed, result.runs, written ] ) ).not.toContain( 'secret-' );
	return { ...result, requests: server.requests };
}

test( 'each provider’s protocol carries a task from prompt to grade, with its own key', async ( {
	site,
} ) => {
	const models = [
		'google:gemini',
		'openai:gpt',
		'anthropic:claude',
		'openai-compatible:local:8b',
	];
	const { code, printed, runs, requests, read } = await evalWith(
		site,
		addSecond,
		[ '--rounds', '1' ],
		models
	);
	expect( printed ).toContain( '4 passed, 0 failed, 0 errors' );
	expect( code ).toBe( 0 );
	expect( runs ).toMatchObject(
		[ 'gemini', 'gpt', 'claude', 'local:8b' ].map( ( model ) => ( {
			model,
			usage: { inputTokens: 300, outputTokens: 30 },
			grade: { checks: { answer: 'pass' } },
		} ) )
	);
	expect( [
		...new Set(
			requests.map(
				( { path, headers, tools } ) =>
					`${ path } ${ headers.match( /secret-\w+/g ) } ${ tools.length }`
			)
		),
	] ).toEqual( [
		'/v1/models/gemini:generateContent secret-google 10',
		'/v1/responses secret-openai 10',
		'/v1/messages secret-anthropic 10',
		'/v1/chat/completions secret-compatible 10',
	] );
	expect( await read( 'report.html' ) ).not.toMatch( /<script|No model took part/ );
} );

test( 'a rate limit and a stall are errors, and the finished round is kept', async ( { site } ) => {
	const later = { 4: { status: 429 }, 5: 'stall' };
	const { code, printed, runs, read } = await evalWith(
		site,
		( results, number ) => later[ number ] ?? addSecond( results ),
		[ '--retries', '0', '--timeout', '15' ]
	);
	expect( printed ).toContain( '1 passed, 0 failed, 2 errors' );
	expect( code ).toBe( 1 );
	expect( runs.map( ( { grade, error } ) => grade?.verdict ?? error ) ).toEqual( [
		'pass',
		expect.stringMatching( /HTTP 429.*\[key\]/ ),
		expect.stringContaining( 'within 15 seconds' ),
	] );
	expect( await read( 'junit.xml' ) ).toContain( 'tests="3" failures="0" errors="2"' );
} );

test( 'a model that never stops adding is stopped, and fails on the real cart', async ( {
	site,
} ) => {
	const { code, runs, requests, read } = await evalWith(
		site,
		( results ) => addSecond( results.slice( 0, 1 ) ),
		[ '--rounds', '1', '--max-steps', '3' ]
	);
	expect( code ).toBe( 1 );
	expect( requests ).toHaveLength( 3 );
	expect( runs[ 0 ].finalCart.itemCount ).toBe( 4 );
	expect( summaryOf( runs[ 0 ].grade ) ).toBe(
		'fail repeated_write@2 extra_call wrong_final_state'
	);
	expect( await read( 'junit.xml' ) ).toContain( '<failure message="repeated_write (call 3)' );
} );

test( 'a missing key is named before anything starts', async () => {
	expect(
		await runEval( [ '--model', 'anthropic:claude' ], {
			ANTHROPIC_API_KEY: '',
		} )
	).toMatchObject( {
		code: 1,
		printed: expect.stringContaining( 'Set ANTHROPIC_API_KEY' ),
	} );
} );
