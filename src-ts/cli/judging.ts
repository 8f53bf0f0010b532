import { judgeRun } from '../evals/judge/judge';
import type { Run } from '../evals/runs/run';
import { KeyRefused } from './agents/provider-errors';
import { sdkJudge } from './agents/sdk-model';
import type { Options } from './options';

export interface Judge {
	judge: ( run: Run ) => Promise< Run >;
	/** Whether the provider has refused the key, after which it is asked no more. */
	isRefused: () => boolean;
}

/** Without --judge it leaves each run as it is. A missing key is refused here, before any run. */
export function openJudge( options: Options ): Judge {
	const ask = options.judge === undefined ? undefined : sdkJudge( options.judge, options );
	let isRefused = false;
	return {
		isRefused: () => isRefused,
		judge: async ( run ) =>
			ask && ! isRefused
				? judgeRun( run, ( request ) =>
						ask( request ).catch( ( error: unknown ) => {
							isRefused = error instanceof KeyRefused;
							throw error;
						} )
					)
				: run,
	};
}
