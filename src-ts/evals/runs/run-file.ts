import { CHECK_OF } from '../grader/grade';
import { isRecord, LARGEST_FILE, refuseOtherFormat, toJson } from '../json-file';
import { LANGUAGES } from '../language';
import {
	anything,
	boolean,
	filled,
	list,
	nullable,
	number,
	oneOf,
	record,
	string,
	within,
	type Shape,
} from '../shape';
import { checkRules } from '../tasks/task-rules';
import { TASK } from '../tasks/task-shape';
import { RUN_FORMAT, type Run } from './run';

export const RUNS_FORMAT = 'webmcp-lab/runs';

/** Later releases may add fields to a run without a new version, so unknown ones are kept. */
const open = ( fields: Record< string, Shape >, required: string[] = [] ): Shape =>
	record( fields, required, anything );

const CART = nullable(
	open(
		{
			items: list(
				open( { productId: number, quantity: number }, [ 'productId', 'quantity' ] )
			),
			coupons: list( string ),
		},
		[ 'items' ]
	)
);

const FINDING = open(
	{
		code: oneOf( ...Object.keys( CHECK_OF ) ),
		severity: string,
		call: number,
		message: string,
	},
	[ 'code', 'message' ]
);

const RUN = open(
	{
		version: oneOf( 1 ),
		id: string,
		task: filled,
		taskDefinition: TASK,
		language: oneOf( ...LANGUAGES ),
		agent: string,
		model: string,
		prompt: string,
		startedAt: string,
		pluginVersion: string,
		browser: string,
		initialCart: CART,
		finalCart: CART,
		finalPage: open( {
			draft: open( {} ),
			preview: boolean,
			address: string,
		} ),
		calls: list( open( { tool: string, turn: number, durationMs: number }, [ 'tool' ] ) ),
		readOnlyTools: list( string ),
		earlierAnswers: list( string ),
		answer: nullable( string ),
		usage: open( { inputTokens: number, outputTokens: number, totalTokens: number }, [
			'inputTokens',
			'outputTokens',
			'totalTokens',
		] ),
		stoppedAfterSteps: number,
		error: string,
		grade: open(
			{
				verdict: oneOf( 'pass', 'fail' ),
				findings: list( FINDING ),
				checks: open( {} ),
				notChecked: list( string ),
			},
			[ 'verdict', 'findings' ]
		),
	},
	[ 'version', 'task', 'calls' ]
);

const UNSTATED = {
	agent: '',
	model: '',
	prompt: '',
	startedAt: '',
	pluginVersion: '',
	browser: '',
	initialCart: null,
	finalCart: null,
};

function readRun( json: unknown, place: string ): Run {
	refuseOtherFormat( json, RUN_FORMAT, place );
	RUN.check( json, place );
	const run = json as Run;
	if ( run.taskDefinition ) {
		checkRules( run.taskDefinition, within( place, 'taskDefinition' ) );
	}
	return { ...run, ...UNSTATED, ...run, answer: run.answer ?? undefined };
}

/** Reads one run, or an export of many. */
export function readRuns( json: unknown ): Run[] {
	if ( ! isRecord( json ) || json.format !== RUNS_FORMAT ) {
		return [ readRun( json, '' ) ];
	}
	refuseOtherFormat( json, RUNS_FORMAT );
	open( { version: oneOf( 1 ), runs: list( anything ) }, [ 'version', 'runs' ] ).check(
		json,
		''
	);
	return ( json.runs as unknown[] ).map( ( run, index ) =>
		readRun( run, within( 'runs', index ) )
	);
}

const runsFile = ( runs: Run[] ): string => toJson( { format: RUNS_FORMAT, version: 1, runs } );

/** The runs in as many files as it takes for each to be small enough to import again. */
export function runsFiles( runs: Run[] ): string[] {
	const parts: Run[][] = [];
	let size = Infinity;
	for ( const run of runs ) {
		const own = new Blob( [ runsFile( [ run ] ) ] ).size;
		if ( size + own > LARGEST_FILE ) {
			parts.push( [] );
			size = 0;
		}
		parts.at( -1 )?.push( run );
		size += own;
	}
	return parts.map( runsFile );
}

/** Equal for two copies of one run. */
export const keyOf = ( run: Run ): string =>
	JSON.stringify( run.id ? [ run.id, run.task ] : { ...run, grade: undefined } );

/** A part of a file's name that is safe on every system. */
export const fileSafe = ( text: string ): string =>
	[ ...text.replace( /[^\p{L}\p{N}]+/gu, '-' ) ]
		.slice( 0, 30 )
		.join( '' )
		.replace( /^-|-$/g, '' );
