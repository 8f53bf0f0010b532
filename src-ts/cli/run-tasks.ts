import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { modelAgent } from '../evals/agents/model-agent';
import { referenceAgent } from '../evals/agents/reference-agent';
import { toJson } from '../evals/json-file';
import type { Results } from '../evals/reports/results';
import { playBatch, type BatchOrder } from '../evals/rounds/batch';
import type { Driver } from '../evals/rounds/driver';
import { makeSiteTasks } from '../evals/site-tasks/make';
import { SAMPLE_ROUTE } from '../evals/site-tasks/sample';
import { DEMO_TASKS } from '../evals/tasks/demo-tasks';
import { onSite, type Task } from '../evals/tasks/task';
import { mergeTasks, taskFile } from '../evals/tasks/task-file';
import { sdkJudge, sdkModel } from './agents/sdk-model';
import { browserDriver } from './browser/driver';
import { findSite } from './browser/site';
import { loadTasks } from './files';
import { inBrowser, type Host } from './host';
import type { Options } from './options';
import { writeAttempt, writeReports } from './reports/output';
import { print, printRun } from './reports/progress';
import { chooseTasks } from './task-choice';

async function tasksFromSite( driver: Driver, folder: string ): Promise< Task[] > {
	const guest = await driver.newGuest();
	const response = driver.config && ( await guest.request( SAMPLE_ROUTE ) );
	await guest.discard?.();
	if ( ! response?.ok ) {
		throw new Error(
			'--site-tasks needs a lab that is open to guests. Otherwise make and export the tasks in wp-admin, and name the file with --tasks.'
		);
	}
	const { tasks, leftOut } = makeSiteTasks( await response.json() );
	const path = join( folder, 'tasks.json' );
	await writeFile( path, toJson( taskFile( tasks ) ) );
	print( `Made ${ tasks.length } tasks from the site: ${ path }` );
	leftOut.forEach( ( reason ) => print( `    ${ reason }` ) );
	return tasks;
}

async function playAll(
	order: Pick< BatchOrder, 'tasks' | 'agents' | 'judge' | 'driver' >,
	options: Options,
	{ styles }: Host
): Promise< Results > {
	const { rounds, timeoutSeconds: seconds, out, taskIds, taskFiles } = options;
	const total = order.tasks.length * order.agents.length * rounds;
	const results = await playBatch( {
		...order,
		rounds,
		seconds,
		// A site may well have no shop or no contact form. That is a fault only for a task that was asked for.
		maySkip:
			! taskIds.length && ! taskFiles.length && order.driver.config?.shop !== 'coming_soon',
		// After every round, so that Ctrl+C loses only the one in progress.
		async onRound( batch, attempt ) {
			const [ place, skip ] = [
				`[${ total - batch.roundsLeft }/${ total }]`,
				batch.skipped.at( -1 ),
			];
			await writeReports( out, batch, styles );
			await ( attempt && writeAttempt( out, attempt ) );
			return attempt
				? printRun( place, attempt.run )
				: print( `${ place } skip  ${ skip?.task }: ${ skip?.reason }` );
		},
	} );
	if ( results.stoppedBy ) {
		print(
			'Stopped, as the provider would refuse every further request too. The finished rounds are kept.'
		);
	}
	return results;
}

/** Runs the tasks in Chromium, on the site named or on a new demo shop. */
export async function runTasks( options: Options, host: Host ): Promise< [ Results, Task[] ] > {
	// Whatever can be refused at once is, before a site and a browser are started.
	const agents = options.models.length
		? options.models.map( ( model ) =>
				modelAgent( sdkModel( model, options ), options.maxSteps )
			)
		: [ referenceAgent ];
	const judge = sdkJudge( options );
	const given =
		options.taskFiles.length || options.siteTasks
			? await loadTasks( options.taskFiles )
			: DEMO_TASKS;
	const chosen = options.siteTasks ? undefined : chooseTasks( given, options.taskIds );
	await mkdir( options.out, { recursive: true } );

	return inBrowser( options, host, async ( browser, url ) => {
		const needsPublicPages = chosen?.some( ( { page } ) => page === 'storefront' ) ?? true;
		const site = await findSite( browser, url, { ...options, needsPublicPages } );
		await host.loadTranslations( options.language ?? site.language );
		print( `Testing ${ site.url } through its ${ site.mode }.` );
		const driver = browserDriver( site, options, host );
		const own = chosen ?? mergeTasks( await tasksFromSite( driver, options.out ), given );
		const tasks = chooseTasks( own, options.taskIds ).map( ( task ) =>
			onSite( task, site.url )
		);
		return [ await playAll( { tasks, agents, judge, driver }, options, host ), tasks ];
	} );
}
