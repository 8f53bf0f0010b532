import type { Language } from '../language';
import type { Run } from '../runs/run';

export interface Attempt {
	run: Run;
	/** The page at the run's end, as a JPEG in base64. */
	screenshot?: string;
}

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
