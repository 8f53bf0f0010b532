import { __, sprintf } from '@wordpress/i18n';
import { gatherEvidence } from '../answers/evidence';
import { falseAmounts } from '../answers/false-amounts';
import { falseClaims } from '../answers/false-claims';
import {
	falseAddresses,
	falseProducts,
	falseQuantities,
	falseSizes,
} from '../answers/false-details';
import type { Objection } from '../answers/objection';
import { inLanguage } from '../language';
import { describe } from '../matching/describe';
import { hasOperators, matches, type Matcher } from '../matching/matcher';
import type { Known } from '../matching/reference';
import { sentencesOf } from '../matching/sentences';
import type { Run } from '../runs/run';
import { turnsOf, type Task, type Turn } from '../tasks/task';
import { failure, type Review } from './grade';

const RULES = [
	falseClaims,
	falseAmounts,
	falseQuantities,
	falseProducts,
	falseSizes,
	falseAddresses,
];

/** In characters. The rules do not read a longer answer. */
const LONGEST_ANSWER = 20_000;

type Remark = Objection & { quote?: string };

const isBan = ( fact: Matcher ): fact is { $not: Matcher } =>
	hasOperators( fact ) && '$not' in fact && Object.keys( fact ).length === 1;

const restsOnWording = ( fact: Matcher ): boolean => JSON.stringify( fact ).includes( '"$says"' );

function unmet( fact: Matcher, isRequired: boolean, known: Known ): Remark {
	if ( isBan( fact ) ) {
		const message = sprintf(
			/* translators: %s: a value, or a description of one. */
			__( 'The answer must not hold %s.', 'webmcp-lab' ),
			describe( fact.$not, known )
		);
		return { message, isSure: isRequired };
	}
	// A statement can be made in more ways than any rule knows.
	const isSure = isRequired && ! restsOnWording( fact );
	const wanted = describe( fact, known );
	return {
		isSure,
		message: isSure
			? /* translators: %s: a value, or a description of one. */
				sprintf( __( 'The answer lacks %s.', 'webmcp-lab' ), wanted )
			: sprintf(
					/* translators: %s: a value, or a description of one. */
					__( 'Whether the answer gives %s in other words.', 'webmcp-lab' ),
					wanted
				),
	};
}

function unmetFacts( turn: Turn, text: string, known: Known ): Remark[] {
	const check = ( facts: Matcher[] = [], isRequired = false ): Remark[] =>
		facts
			.map( ( fact ) =>
				[ 'string', 'number' ].includes( typeof fact ) ? { $mentions: fact } : fact
			)
			.filter( ( fact ) => ! matches( fact, text, known ) )
			.map( ( fact ) => unmet( fact, isRequired, known ) );
	return [ ...check( turn.answerFacts, true ), ...check( turn.optionalFacts ) ];
}

function falsehoods( task: Task, run: Run, turn: number, text: string ): Remark[] {
	const answer = { ...gatherEvidence( task, run, turn ), text, sentences: sentencesOf( text ) };
	return answer.sentences.flatMap( ( sentence ) => {
		const objections = RULES.flatMap( ( rule ) => rule( sentence, answer ) );
		const worst = objections.find( ( { isSure } ) => isSure ) ?? objections[ 0 ];
		return worst ? { ...worst, quote: sentence.quote } : [];
	} );
}

/** One answer for each turn. A lone answer belongs to the last. */
function answersByTurn( { earlierAnswers, answer }: Run, turns: number ): ( string | undefined )[] {
	return earlierAnswers && turns > 1
		? [ ...earlierAnswers, answer ]
		: [ ...Array( turns - 1 ), answer ];
}

const hasFacts = ( { answerFacts = [], optionalFacts = [] }: Turn ): boolean =>
	answerFacts.length + optionalFacts.length > 0;

const doubt = ( message: string ): Remark[] => [ { message, isSure: false } ];

function reviewTurn( task: Task, run: Run, known: Known, index: number ): Remark[] {
	const turns = turnsOf( task );
	const [ turn = task, text ] = [ turns[ index ], answersByTurn( run, turns.length )[ index ] ];
	if ( ! text?.trim() ) {
		return hasFacts( turn ) || index === turns.length - 1
			? doubt( __( 'The answer, as none was supplied.', 'webmcp-lab' ) )
			: [];
	}
	if ( text.length > LONGEST_ANSWER ) {
		return doubt( __( 'The answer, as it has more than 20,000 characters.', 'webmcp-lab' ) );
	}
	const found = falsehoods( task, run, index, text );
	// A false claim that was found and quoted says more than the task's ban on it.
	const answerFacts = turn.answerFacts?.filter(
		( fact ) =>
			! ( isBan( fact ) && restsOnWording( fact ) && found.some( ( { isSure } ) => isSure ) )
	);
	return [ ...found, ...unmetFacts( { ...turn, answerFacts }, text, known ) ];
}

/**
 * The layer of the answer check that needs no model. It fails an answer only when it is sure, and
 * passes one only if it gives what the task asks for and leaves no doubt. The rest is not judged.
 */
export function reviewAnswers( task: Task, run: Run, known: Known ): Review {
	const turns = turnsOf( task );
	const remarks = turns.flatMap( ( _turn, index ) =>
		reviewTurn( task, run, known, index ).map( ( remark ) => ( {
			...remark,
			message:
				turns.length > 1
					? sprintf(
							/* translators: 1: the number of a turn in a conversation. 2: a sentence. */
							__( 'Turn %1$d: %2$s', 'webmcp-lab' ),
							index + 1,
							remark.message
						)
					: remark.message,
		} ) )
	);
	const findings = remarks
		.filter( ( { isSure } ) => isSure )
		.map( ( { message, quote } ) => ( {
			...failure( 'wrong_answer', message ),
			...( quote && { quote } ),
		} ) );
	const doubts = remarks.filter( ( { isSure } ) => ! isSure );
	const notChecked = [
		...doubts.map( ( { message, quote } ) =>
			quote ? `${ message } “${ quote }”` : message
		),
		...( task.notJudged ?? [] ).map( ( text ) => inLanguage( text, run.language ?? 'en' ) ),
	];
	if ( ! remarks.length && ! notChecked.length && ! turns.some( hasFacts ) ) {
		notChecked.push(
			__( 'The answer, as the task names nothing that it must say.', 'webmcp-lab' )
		);
	}
	return { findings, notChecked, checked: ! notChecked.length };
}
