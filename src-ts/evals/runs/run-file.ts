import * as v from 'valibot';
import { checkFile, filled, notList, refuseIfDeep, within } from '../check-file';
import { CHECK_OF } from '../grader/grade';
import { isRecord, LARGEST_FILE, refuseOtherFormat } from '../json-file';
import { LANGUAGES } from '../language';
import { checkRules } from '../tasks/task-rules';
import { TASK } from '../tasks/task-shape';
import { RUN_FORMAT, type Run } from './run';

export const RUNS_FORMAT = 'webmcp-lab/runs';

/** Later releases may add fields to a run without a new version, so unknown ones are kept. */
export const loose = (
	required: v.ObjectEntries,
	optional: v.ObjectEntries = {}
): v.GenericSchema =>
	notList( v.looseObject( { ...required, ...v.partial( v.object( optional ) ).entries } ) );

const [ string, number ] = [ v.string(), v.number() ];

const CART = v.nullable(
	loose(
		{ items: v.array( loose( { productId: number, quantity: number } ) ) },
		{ coupons: v.array( string ) }
	)
);

const FINDING = loose(
	{ code: v.picklist( Object.keys( CHECK_OF ) ), message: string },
	{ severity: string, call: number, quote: string }
);

const GRADE = loose(
	{ verdict: v.picklist( [ 'pass', 'fail' ] ), findings: v.array( FINDING ) },
	{
		checks: loose( {} ),
		notChecked: v.array( string ),
		graderVersion: number,
		answerJudgedBy: string,
		judge: loose( {}, { model: string } ),
		judgeError: string,
	}
);

const RUN = loose(
	{
		version: v.literal( 1 ),
		task: filled,
		calls: v.array( loose( { tool: string }, { turn: number, durationMs: number } ) ),
	},
	{
		id: string,
		taskDefinition: TASK,
		language: v.picklist( LANGUAGES ),
		agent: string,
		model: string,
		prompt: string,
		startedAt: string,
		batch: string,
		pluginVersion: string,
		browser: string,
		initialCart: CART,
		finalCart: CART,
		finalPage: loose( {}, { draft: loose( {} ), preview: v.boolean(), address: string } ),
		readOnlyTools: v.array( string ),
		earlierAnswers: v.array( string ),
		answer: v.nullable( string ),
		usage: loose( { inputTokens: number, outputTokens: number, totalTokens: number } ),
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
	checkFile( loose( { version: v.literal( 1 ), runs: v.array( v.unknown() ) } ), json, '' );
	return ( json.runs as unknown[] ).map( ( run, index ) =>
		readRun( run, within( 'runs', index ) )
	);
}

/** In as many files as it takes for each to be small enough to import again. Indents would multiply an item's size. */
export function runsFiles( runs: Run[], checks: object[] = [] ): string[] {
	const parts: Record< 'runs' | 'checks', string[] >[] = [];
	let size = Infinity;
	for ( const [ index, item ] of [ ...runs, ...checks ].entries() ) {
		const text = JSON.stringify( item );
		const own = new Blob( [ text ] ).size + 200;
		if ( size + own > LARGEST_FILE ) {
			parts.push( { runs: [], checks: [] } );
			size = 0;
		}
		parts.at( -1 )?.[ index < runs.length ? 'runs' : 'checks' ].push( text );
		size += own;
	}
	return parts.map(
		( part ) =>
			`{"format": "${ RUNS_FORMAT }", "version": 1,\n"runs": [\n${ part.runs.join( ',\n' ) }\n],\n"checks": [\n${ part.checks.join( ',\n' ) }\n]}\n`
	);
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
