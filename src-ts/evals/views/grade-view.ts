import { __, sprintf } from '@wordpress/i18n';
import type { Check, CheckResult, Finding, Grade } from '../grader/grade';
import { outcomeOf, type Outcome, type Run, type Usage } from '../runs/run';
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
				h( 'dd', { class: `badge ${ TONES[ result ] }` }, outcomeName( result ) )
			);
		} )
	);

function findingView( finding: Finding, { calls }: Run ): Markup {
	const { call, severity, message } = finding;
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
		h( 'div', {}, message )
	);
}

export function gradeView( run: Run ): Markup {
	const outcome = outcomeOf( run );
	const { findings = [], checks, notChecked = [] } = run.grade ?? {};
	return h(
		'div',
		{},
		h(
			'p',
			{ class: `verdict ${ TONES[ outcome ] }` },
			h( 'strong', {}, outcomeName( outcome ) ),
			run.usage && h( 'span', {}, usageText( run.usage ) )
		),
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
			)
	);
}
