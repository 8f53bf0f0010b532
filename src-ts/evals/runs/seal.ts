import { CHECK_OF } from '../grader/grade';
import { gradeRun } from '../grader/grader';
import { siteFault } from '../grader/site-fault';
import { DEMO_TASKS } from '../tasks/demo-tasks';
import type { Task } from '../tasks/task';
import type { Run } from './run';

/** What can be learnt of a run from the agent's side, after it is over. */
export type Attachment = Partial<
	Pick< Run, 'answer' | 'earlierAnswers' | 'usage' | 'model' | 'error' >
>;

/** `sealedAt` is optional in a file. */
export const isSealed = ( { sealedAt, grade, error }: Run ): boolean =>
	Boolean( sealedAt ?? grade ?? error );

/** The task of a saved run: one of those given, else the run's own copy, else a built-in one. */
export function taskOf( run: Run, given: Task[] = [] ): Task | undefined {
	const named = ( { id }: Task ): boolean => id === run.task;
	return given.find( named ) ?? run.taskDefinition ?? DEMO_TASKS.find( named );
}

/** A run that something other than the agent spoilt gets an error, and no grade. */
function assess( run: Run, task: Task ): Pick< Run, 'grade' | 'error' > {
	if ( run.error ) {
		return { grade: undefined };
	}
	const grade = gradeRun( task, run );
	const error = siteFault( task, run, grade );
	return error ? { grade: undefined, error } : { grade };
}

/** Finishes a run: fixes its task, its final state and its grade. A sealed run stays as it is. */
export function sealRun( run: Run, task: Task ): Run {
	return run.sealedAt || run.grade
		? run
		: structuredClone( {
				...run,
				taskDefinition: task,
				sealedAt: new Date().toISOString(),
				...assess( run, task ),
			} );
}

/** Grades a sealed run again, by today's grader and perhaps another task. The old grade is kept. */
export function regradeRun( run: Run, task = taskOf( run ) ): Run {
	if ( ! task || ! run.grade ) {
		return task ? sealRun( run, task ) : run;
	}
	const { grade, earlierGrades = [], taskDefinition = task } = run;
	const isSameTask = JSON.stringify( taskDefinition ) === JSON.stringify( task );
	return {
		...run,
		taskDefinition: task,
		sealedAt: run.sealedAt ?? new Date().toISOString(),
		...assess( run, task ),
		earlierGrades: [ ...earlierGrades, isSameTask ? grade : { ...grade, taskDefinition } ],
	};
}

/**
 * Gives a sealed run the answer that it lacks, and judges that against the sealed state. All that
 * the run holds stays, the findings on its calls and state too. A second answer is ignored.
 */
export function attachAnswer( run: Run, given: Attachment ): Run {
	const { grade } = run;
	if ( run.answer !== undefined || ( given.answer === undefined && ! given.error ) ) {
		return run;
	}
	const answered: Run = {
		...run,
		answer: given.answer,
		earlierAnswers: run.earlierAnswers ?? given.earlierAnswers,
		usage: run.usage ?? given.usage,
		model: run.model || ( given.model ?? '' ),
	};
	const task = taskOf( run );
	if ( ! grade || ! task ) {
		return answered;
	}
	if ( given.error ) {
		const earlierGrades = [ ...( run.earlierGrades ?? [] ), grade ];
		return { ...answered, error: given.error, grade: undefined, earlierGrades };
	}
	const fresh = gradeRun( task, answered );
	const findings = [
		...grade.findings.filter( ( { code } ) => CHECK_OF[ code ] !== 'answer' ),
		...fresh.findings.filter( ( { code } ) => CHECK_OF[ code ] === 'answer' ),
	];
	return {
		...answered,
		grade: {
			...grade,
			verdict: fresh.checks.answer === 'fail' ? 'fail' : grade.verdict,
			findings,
			checks: { ...fresh.checks, ...grade.checks, answer: fresh.checks.answer },
			notChecked: fresh.notChecked,
			answerJudgedBy: fresh.answerJudgedBy,
		},
	};
}
