import { __, sprintf } from '@wordpress/i18n';
import { describe } from '../matching/describe';
import { hasOperators, matches, type Matcher } from '../matching/matcher';
import type { Known } from '../matching/reference';
import type { Run } from '../runs/run';
import { turnsOf, type Task } from '../tasks/task';
import { failure, type Review } from './grade';

function complaint( fact: Matcher, known: Known ): string {
	return hasOperators( fact ) && '$not' in fact && Object.keys( fact ).length === 1
		? sprintf(
				/* translators: %s: a value, or a description of one. */
				__( 'The answer must not hold %s.', 'webmcp-lab' ),
				describe( fact.$not, known )
			)
		: sprintf(
				/* translators: %s: a value, or a description of one. */
				__( 'The answer lacks %s.', 'webmcp-lab' ),
				describe( fact, known )
			);
}

/** One answer for each turn. A lone answer belongs to the last. */
function answersByTurn( { earlierAnswers, answer }: Run, turns: number ): ( string | undefined )[] {
	return earlierAnswers && turns > 1
		? [ ...earlierAnswers, answer ]
		: [ ...Array( turns - 1 ), answer ];
}

export function reviewAnswers( task: Task, run: Run, known: Known ): Review {
	const turns = turnsOf( task );
	const answers = answersByTurn( run, turns.length );
	const review: Review = { findings: [], notChecked: [], checked: false };
	turns.forEach( ( { answerFacts = [] }, turn ) => {
		const answer = answers[ turn ];
		const inTurn = ( text: string ): string =>
			turns.length > 1
				? sprintf(
						/* translators: 1: the number of a turn in a conversation. 2: a sentence. */
						__( 'Turn %1$d: %2$s', 'webmcp-lab' ),
						turn + 1,
						text
					)
				: text;
		if ( ! answerFacts.length ) {
			return;
		}
		if ( answer === undefined ) {
			review.notChecked.push(
				inTurn( __( 'The answer, as none was supplied.', 'webmcp-lab' ) )
			);
			return;
		}
		review.checked = true;
		for ( const given of answerFacts ) {
			const fact =
				typeof given === 'string' || typeof given === 'number'
					? { $mentions: given }
					: given;
			if ( ! matches( fact, answer, known ) ) {
				review.findings.push(
					failure( 'wrong_answer', inTurn( complaint( fact, known ) ) )
				);
			}
		}
	} );
	if ( review.checked ) {
		review.notChecked.push(
			__(
				'The answer’s wording and quality. It is only searched for figures and phrases.',
				'webmcp-lab'
			)
		);
	}
	return review;
}
