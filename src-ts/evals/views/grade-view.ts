import { __, sprintf } from '@wordpress/i18n';
import type { Check, CheckResult, Finding, Grade } from '../grader/grade';
import { isUnjudged, outcomeOf, type Outcome, type Run, type Usage } from '../runs/run';
import { codeBadge } from './call-view';
import { h, type Markup } from './markup';

export const TONES = {
	pass: '',
	fail: 'bad',
	error: 'warn',
	not_checked: 'plain',
};

export const outcomeName = ( outcome: Outcome | CheckResult ): string =>
	( {
		pass: __( 'Pass', 'webmcp-lab' ),
		fail: __( 'Fail', 'webmcp-lab' ),
		error: __( 'Error', 'webmcp-lab' ),
		not_checked: __( 'Not checked', 'webmcp-lab' ),
	} )[ outcome ];

/** A pass whose answer was not judged is never shown as a full one. */
export const runOutcomeName = ( run: Run ): string =>
	isUnjudged( run )
		? __( 'Pass, answer not judged', 'webmcp-lab' )
		: outcomeName( outcomeOf( run ) );

export const toneOf = ( run: Run ): string =>
	TONES[ isUnjudged( run ) ? 'not_checked' : outcomeOf( run ) ];

export const unjudgedText = ( count: number ): string =>
	sprintf(
		/* translators: %d: a number of runs. */
		__( 'answer not judged in %d', 'webmcp-lab' ),
		count
	);

const checkNames = (): Record< Check, string > => ( {
	toolChoice: __( 'Tool choice', 'webmcp-lab' ),
	arguments: __( 'Arguments', 'webmcp-lab' ),
	extraCalls: __( 'Extra calls', 'webmcp-lab' ),
	repeatedWrites: __( 'Repeated writes', 'webmcp-lab' ),
	stopping: __( 'Stopping where asked', 'webmcp-lab' ),
	startState: __( 'Start state', 'webmcp-lab' ),
	finalState: __( 'Final state', 'webmcp-lab' ),
	answer: __( 'Answer', 'webmcp-lab' ),
} );

export const usageText = ( { inputTokens, outputTokens }: Usage ): string =>
	sprintf(
		/* translators: 1, 2: numbers of tokens. */
		__( 'Tokens: %1$d in, %2$d out', 'webmcp-lab' ),
		inputTokens,
		outputTokens
	);

const checksView = ( checks: NonNullable< Grade[ 'checks' ] > ): Markup =>
	h(
		'dl',
		{ class: 'checks' },
		...Object.entries( checkNames() ).map( ( [ check, name ] ) => {
			const result = checks[ check as Check ] ?? 'not_checked';
			return h(
				'div',
				{},
				h( 'dt', {}, name ),
				h(
					'dd',
					{ class: `badge ${ TONES[ result ] }` },
					check === 'answer' && result === 'not_checked'
						? __( 'Not judged', 'webmcp-lab' )
						: outcomeName( result )
				)
			);
		} )
	);

function findingView( finding: Finding, { calls }: Run ): Markup {
	const { call, severity, message, quote } = finding;
	const facts = [
		severity === 'note' && __( 'Note', 'webmcp-lab' ),
		call !== undefined &&
			sprintf(
				/* translators: 1: the number of a call in the timeline. 2: the name of a tool. */
				__( 'Call %1$d, %2$s', 'webmcp-lab' ),
				call + 1,
				calls[ call ]?.tool ?? ''
			),
	];
	return h(
		'li',
		{},
		codeBadge( finding ),
		' ',
		h( 'span', { class: 'muted' }, facts.filter( Boolean ).join( ' · ' ) ),
		quote && h( 'div', { class: 'said' }, quote ),
		h( 'div', {}, message )
	);
}

/** Who gave the grade, and how the calls were made. */
function sourceText( { grade, via }: Run ): string {
	const byModel = sprintf(
		/* translators: %s: the name of a model. */
		__( 'Answer judged by a model: %s', 'webmcp-lab' ),
		grade?.judge?.model ?? '?'
	);
	return [
		grade &&
			sprintf(
				/* translators: %d: a version number. */
				__( 'Grader version %d', 'webmcp-lab' ),
				grade.graderVersion ?? 1
			),
		grade?.answerJudgedBy === 'rules' && __( 'Answer judged by rules', 'webmcp-lab' ),
		grade?.answerJudgedBy === 'model' && byModel,
		via === 'webmcp' && __( 'Called through the browser’s WebMCP', 'webmcp-lab' ),
		via === 'direct' && __( 'Called directly, without WebMCP', 'webmcp-lab' ),
	]
		.filter( Boolean )
		.join( ' · ' );
}

function earlierGradeView( run: Run, grade: Grade ): Markup {
	const earlier = { ...run, grade, error: undefined, usage: undefined, earlierGrades: [] };
	return h(
		'details',
		{ class: 'round' },
		h(
			'summary',
			{},
			sprintf(
				/* translators: %s: a verdict, such as Pass. */
				__( 'Earlier grade: %s', 'webmcp-lab' ),
				runOutcomeName( earlier )
			)
		),
		gradeView( earlier )
	);
}

export function gradeView( run: Run ): Markup {
	const { findings = [], checks, notChecked = [], judgeError } = run.grade ?? {};
	return h(
		'div',
		{},
		h(
			'p',
			{ class: `verdict ${ toneOf( run ) }` },
			h( 'strong', {}, runOutcomeName( run ) ),
			run.usage && h( 'span', {}, usageText( run.usage ) )
		),
		judgeError && h( 'p', { class: 'warning' }, judgeError ),
		run.error && h( 'p', {}, run.error ),
		run.error &&
			h(
				'p',
				{ class: 'muted' },
				__(
					'An error is not the agent’s failure, and counts in no pass rate.',
					'webmcp-lab'
				)
			),
		findings.length > 0 &&
			h(
				'ul',
				{ class: 'findings' },
				...findings.map( ( finding ) => findingView( finding, run ) )
			),
		checks && checksView( checks ),
		notChecked.length > 0 &&
			h(
				'div',
				{ class: 'unchecked' },
				h( 'strong', {}, __( 'Not checked', 'webmcp-lab' ) ),
				h( 'ul', {}, ...notChecked.map( ( text ) => h( 'li', {}, text ) ) )
			),
		h( 'small', {}, sourceText( run ) ),
		...( run.earlierGrades ?? [] ).map( ( grade ) => earlierGradeView( run, grade ) )
	);
}
