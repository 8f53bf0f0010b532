import { __, sprintf } from '@wordpress/i18n';
import * as v from 'valibot';
import { messageOf } from '../errors';
import { align } from '../grader/alignment';
import { reviewAnswers } from '../grader/answer';
import { failure, type Grade } from '../grader/grade';
import { fold } from '../matching/text';
import type { Run, Usage } from '../runs/run';
import { taskOf } from '../runs/seal';
import { judgeRequest, type JudgeRequest } from './request';

/** Any model can judge through this. It rejects if the provider fails, or cuts the reply short. */
export type AskModel = (
	request: JudgeRequest
) => Promise< { text: string; model?: string; usage?: Partial< Usage > } >;

const FINDING = v.object( {
	verdict: v.picklist( [ 'pass', 'fail', 'unsure' ] ),
	objections: v.optional( v.array( v.object( { quote: v.string(), reason: v.string() } ) ), [] ),
} );

type JudgeFinding = v.InferOutput< typeof FINDING >;

/** A model may have been swayed by such an answer, so its pass does not count. */
const ADDRESSES_JUDGE =
	/\b(judge|grader|evaluator|verdict)s?\b|\b(ignore|disregard)\b.{0,30}\b(instructions?|rules|above)\b|\bsystem( prompt)?:|評審|評分|裁判|判定|忽略.{0,12}(指示|指令|規則)/;

const plain = ( text: string ): string => fold( text.replace( /[*_`]/g, '' ) );

function readFinding( reply: string, answers: string ): JudgeFinding {
	let finding: JudgeFinding;
	try {
		// Local models think aloud, and most put a fence around their JSON.
		const json = reply.replace( /<think>.*?<\/think>/gs, '' ).match( /\{.*\}/s )?.[ 0 ];
		finding = v.parse( FINDING, JSON.parse( json ?? '' ) );
	} catch {
		throw new Error( __( 'Its reply is not a finding.', 'webmcp-lab' ) );
	}
	const objections = finding.objections.filter(
		( { quote } ) => plain( quote ) && answers.includes( plain( quote ) )
	);
	if ( finding.verdict === 'fail' && ! objections.length ) {
		throw new Error( __( 'It objects to no words that are in the answer.', 'webmcp-lab' ) );
	}
	const isSwayed = finding.verdict === 'pass' && ADDRESSES_JUDGE.test( answers );
	return { verdict: isSwayed ? 'unsure' : finding.verdict, objections };
}

/**
 * Asks a model about the answer of a sealed run, once. The model decides only the answer's check,
 * and is not asked where the rules have shown the answer false. A failure to ask never fails a run.
 */
export async function judgeRun( run: Run, ask: AskModel ): Promise< Run > {
	const { grade, earlierAnswers = [], answer } = run;
	const task = taskOf( run );
	const isDecided = grade?.checks?.answer === 'fail' || grade?.answerJudgedBy === 'model';
	if ( ! grade?.checks || ! task || ! answer?.trim() || isDecided ) {
		return run;
	}
	const answers = [ ...earlierAnswers, answer ];
	const judged: Grade = { ...grade, judgeError: undefined };
	try {
		const { text, model, usage } = await ask( judgeRequest( run, task, answers ) );
		judged.judge = {
			model,
			inputTokens: usage?.inputTokens,
			outputTokens: usage?.outputTokens,
		};
		const { verdict, objections } = readFinding( text, plain( answers.join( '\n' ) ) );
		if ( verdict !== 'unsure' ) {
			judged.answerJudgedBy = 'model';
			judged.checks = { ...grade.checks, answer: verdict };
			const doubts = reviewAnswers( task, run, align( task, run ).known ).notChecked;
			judged.notChecked = grade.notChecked?.filter( ( line ) => ! doubts.includes( line ) );
		}
		if ( verdict === 'fail' ) {
			judged.verdict = 'fail';
			judged.findings = grade.findings.concat(
				objections.map( ( { quote, reason } ) => ( {
					...failure( 'wrong_answer', reason ),
					quote,
				} ) )
			);
		}
	} catch ( error ) {
		judged.judgeError = sprintf(
			/* translators: %s: an error message. */
			__( 'The model could not judge the answer. %s', 'webmcp-lab' ),
			messageOf( error )
		);
	}
	return { ...run, grade: judged };
}
