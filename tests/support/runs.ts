import { gradeRun } from '../../src-ts/evals/grader/grader';
import { DEMO_TASKS } from '../../src-ts/evals/tasks/demo-tasks';

export const KEYBOARDS = [
	{ position: 1, id: 101, name: '入門機械鍵盤', price: 1290 },
	{ position: 2, id: 102, name: '無線機械鍵盤', price: 2490 },
];

/** A cart of keyboards, given as quantities by id. */
export function cartOf( quantities: Record< number, number > = {} ) {
	const items = KEYBOARDS.filter( ( { id } ) => quantities[ id ] ).map(
		( { id, name, price } ) => ( {
			productId: id,
			name,
			quantity: quantities[ id ],
			lineTotal: price * quantities[ id ],
		} )
	);
	return {
		items,
		totals: {
			total: items.reduce( ( sum, { lineTotal } ) => sum + lineTotal, 0 ),
		},
	};
}

export const call = ( tool: string, args: object = {}, result: object = {} ) => ( {
	tool,
	args,
	result: { status: 'ok', ...result },
	startedAt: '',
	durationMs: 1,
} );

export const runOf = ( task: string, calls: object[], fields: object = {} ): any => ( {
	format: 'webmcp-lab/run',
	version: 1,
	task,
	agent: '',
	model: 'model',
	prompt: '',
	startedAt: '2026-01-01T00:00:00.000Z',
	pluginVersion: '0.1.0',
	browser: '',
	initialCart: cartOf(),
	finalCart: cartOf(),
	calls,
	...fields,
} );

export const gradeOf = ( run, task = DEMO_TASKS.find( ( { id } ) => id === run.task ) ) =>
	gradeRun( task, run );

/** The verdict, then each finding as "code@call", in brackets if it is only a note. */
export function summaryOf( { verdict, findings }: any ) {
	return [
		verdict,
		...findings.map( ( finding ) => {
			const text = finding.code + ( finding.call === undefined ? '' : `@${ finding.call }` );
			return finding.severity === 'note' ? `(${ text })` : text;
		} ),
	].join( ' ' );
}
