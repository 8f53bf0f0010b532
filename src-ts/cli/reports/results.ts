import type { Language } from '../../evals/language';
import type { Attempt } from '../files';

export interface Skip {
	task: string;
	reason: string;
}

/** All that the reports are made from. */
export interface Results {
	/** Absent when saved runs are graded again. */
	site?: string;
	language: Language;
	attempts: Attempt[];
	skipped: Skip[];
}
