/** Raised whenever the same run could get another grade. A grade without it is of version 1. */
export const GRADER_VERSION = 3;

/** Each finding code, and the check that it fails. */
export const CHECK_OF = {
	missing_call: 'toolChoice',
	wrong_argument: 'arguments',
	extra_call: 'extraCalls',
	repeated_write: 'repeatedWrites',
	forbidden_call: 'stopping',
	wrong_start_state: 'startState',
	wrong_final_state: 'finalState',
	wrong_answer: 'answer',
} as const;

export type FindingCode = keyof typeof CHECK_OF;

export type Check = ( typeof CHECK_OF )[ FindingCode ];

export type CheckResult = 'pass' | 'fail' | 'not_checked';

export interface Finding {
	code: FindingCode;
	severity: 'fail' | 'note';
	/** An index into the run's `calls`. */
	call?: number;
	message: string;
	/** The words of the answer that it objects to. */
	quote?: string;
}

export interface Grade {
	verdict: 'pass' | 'fail';
	findings: Finding[];
	checks?: Record< Check, CheckResult >;
	/** What the verdict does not cover, in plain words. */
	notChecked?: string[];
	graderVersion?: number;
	/** The layer that passed or failed the answer. Absent if neither could. */
	answerJudgedBy?: 'rules' | 'model';
	/** The model that was asked about the answer, and the tokens that it used. */
	judge?: { model?: string; inputTokens?: number; outputTokens?: number };
	/** Why that model gave no finding. The rest of the grade stands. */
	judgeError?: string;
}

/** What one part of the grader found. */
export interface Review {
	findings: Finding[];
	notChecked: string[];
	/** False if it had nothing to compare. */
	checked: boolean;
}

export const failure = ( code: FindingCode, message: string, call?: number ): Finding => ( {
	code,
	severity: 'fail',
	...( call !== undefined && { call } ),
	message,
} );

export const note = ( code: FindingCode, message: string, call: number ): Finding => ( {
	...failure( code, message, call ),
	severity: 'note',
} );
