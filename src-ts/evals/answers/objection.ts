import type { Sentence } from '../matching/sentences';
import type { Evidence } from './evidence';

/** One answer, with what it is held against. */
export interface Answer extends Evidence {
	text: string;
	sentences: Sentence[];
}

/** What a rule holds against a sentence. Only a sure objection fails an answer. */
export interface Objection {
	message: string;
	isSure: boolean;
}

export type Rule = ( sentence: Sentence, answer: Answer ) => Objection[];

export const sure = ( message: string ): Objection[] => [ { message, isSure: true } ];
