import { outcomeOf, type Run } from './run';
import { boardsOf } from './scoreboard';

type Cell = string | number | null | undefined;

const codes = ( { grade }: Run, severity: string ): string =>
	[
		...new Set(
			grade?.findings
				.filter( ( finding ) => finding.severity === severity )
				.map( ( { code } ) => code )
		),
	].join( ' ' );

const COLUMNS: Record< string, ( run: Run, round: number ) => Cell > = {
	task: ( run ) => run.task,
	round: ( _run, round ) => round,
	outcome: outcomeOf,
	agent: ( run ) => run.agent,
	model: ( run ) => run.model,
	pluginVersion: ( run ) => run.pluginVersion,
	language: ( run ) => run.language,
	startedAt: ( run ) => run.startedAt,
	calls: ( run ) => run.calls.length,
	failures: ( run ) => codes( run, 'fail' ),
	notes: ( run ) => codes( run, 'note' ),
	inputTokens: ( run ) => run.usage?.inputTokens,
	outputTokens: ( run ) => run.usage?.outputTokens,
	totalTokens: ( run ) => run.usage?.totalTokens,
	prompt: ( run ) => run.prompt,
	answer: ( run ) => run.answer,
	findings: ( run ) => run.grade?.findings.map( ( { message } ) => message ).join( '\n' ),
	error: ( run ) => run.error ?? run.grade?.judgeError,
	answerCheck: ( { grade } ) => grade && ( grade.checks?.answer ?? 'not_checked' ),
	answerJudgedBy: ( run ) => run.grade?.answerJudgedBy,
	graderVersion: ( { grade } ) => grade && ( grade.graderVersion ?? 1 ),
	earlierOutcomes: ( run ) => run.earlierGrades?.map( ( { verdict } ) => verdict ).join( ' ' ),
	via: ( run ) => run.via,
};

/** A spreadsheet runs a cell that begins like a formula, full-width or after spaces. An apostrophe keeps it text. */
function cell( value: Cell ): string {
	if ( typeof value !== 'string' ) {
		return String( value ?? '' );
	}
	const isFormula = /^[\t\r\n]|^[\s\p{C}]*[=+\-@]/u.test( value.normalize( 'NFKC' ) );
	return `"${ isFormula ? "'" : '' }${ value.replaceAll( '"', '""' ) }"`;
}

/** One row for each run. Without the byte order mark, Excel would garble Chinese. */
export function toCsv( runs: Run[] ): string {
	const rows = boardsOf( runs )
		.flatMap( ( board ) => board.rows )
		.flatMap( ( row ) =>
			row.runs.map( ( run, index ) =>
				Object.values( COLUMNS ).map( ( read ) => cell( read( run, index + 1 ) ) )
			)
		);
	return `\uFEFF${ [ Object.keys( COLUMNS ), ...rows ].map( ( cells ) => `${ cells.join( ',' ) }\r\n` ).join( '' ) }`;
}
