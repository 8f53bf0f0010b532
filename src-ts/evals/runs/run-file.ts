import * as v from 'valibot';
import { checkFile, filled, notList, refuseIfDeep, within } from '../check-file';
import { CHECK_OF } from '../grader/grade';
import { isRecord, LARGEST_FILE, refuseOtherFormat, toJson } from '../json-file';
import { LANGUAGES } from '../language';
import { checkRules } from '../tasks/task-rules';
import { TASK } from '../tasks/task-shape';
import { RUN_FORMAT, type Run } from './run';

export const RUNS_FORMAT = 'webmcp-lab/runs';

/** Later releases may add fields to a run without a new version, so unknown ones are kept. */
const open = ( required: v.ObjectEntries, optional: v.ObjectEntries = {} ): v.GenericSchema =>
	notList( v.looseObject( { ...required, ...v.partial( v.object( optional ) ).entries } ) );

const [ string, number ] = [ v.string(), v.number() ];

const CART = v.nullable(
	open(
		{ items: v.array( open( { productId: number, quantity: number } ) ) },
		{ coupons: v.array( string ) }
	)
);

const FINDING = open(
	{ code: v.picklist( Object.keys( CHECK_OF ) ), message: string },
	{ severity: string, call: number, quote: string }
);

const GRADE = open(
	{ verdict: v.picklist( [ 'pass', 'fail' ] ), findings: v.array( FINDING ) },
	{
		checks: open( {} ),
		notChecked: v.array( string ),
		graderVersion: number,
		answerJudgedBy: string,
		judge: open( {}, { model: string } ),
		judgeError: string,
	}
);

const RUN = open(
	{
		version: v.literal( 1 ),
		task: filled,
		calls: v.array( open( { tool: string }, { turn: number, durationMs: number } ) ),
	},
	{
		id: string,
		taskDefinition: TASK,
		language: v.picklist( LANGUAGES ),
		agent: string,
		model: string,
		prompt: string,
		startedAt: string,
		pluginVersion: string,
		browser: string,
		initialCart: CART,
		finalCart: CART,
		finalPage: open( {}, { draft: open( {} ), preview: v.boolean(), address: string } ),
		readOnlyTools: v.array( string ),
		earlierAnswers: v.array( string ),
		answer: v.nullable( string ),
		usage: open( { inputTokens: number, outputTokens: number, totalTokens: number } ),
		stoppedAfterSteps: number,
		error: string,
		via: string,
		sealedAt: string,
		grade: GRADE,
		earlierGrades: v.array( GRADE ),
	}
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
	const run = json as Run;
	refuseIfDeep( run.taskDefinition, within( place, 'taskDefinition' ) );
	checkFile( RUN, run, place );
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
	checkFile( open( { version: v.literal( 1 ), runs: v.array( v.unknown() ) } ), json, '' );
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
	JSON.stringify(
		run.id
			? [ run.id, run.task ]
			: [ run.task, run.startedAt, run.model, run.calls, run.answer ]
	);

/** A part of a file's name that is safe on every system. */
export const fileSafe = ( text: string ): string =>
	[ ...text.replace( /[^\p{L}\p{N}]+/gu, '-' ) ]
		.slice( 0, 30 )
		.join( '' )
		.replace( /^-|-$/g, '' );
