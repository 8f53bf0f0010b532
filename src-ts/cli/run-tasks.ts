import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Agent } from '../evals/agents/agent';
import { referenceAgent } from '../evals/agents/reference-agent';
import { toJson } from '../evals/json-file';
import type { Results } from '../evals/reports/results';
import { makeSiteTasks } from '../evals/site-tasks/make';
import { SAMPLE_ROUTE, type Sample } from '../evals/site-tasks/sample';
import { DEMO_TASKS } from '../evals/tasks/demo-tasks';
import { onSite, type Task } from '../evals/tasks/task';
import { mergeTasks, taskFile } from '../evals/tasks/task-file';
import { sdkAgent } from './agents/sdk-model';
import { findSite, restGet, type Site } from './browser/site';
import { loadTasks } from './files';
import type { Host } from './host';
import { openJudge, type Judge } from './judging';
import type { Options } from './options';
import { writeAttempt, writeReports } from './reports/output';
import { print, printRun } from './reports/progress';
import { playRound } from './round';
import { chooseTasks } from './task-choice';

async function tasksFromSite( site: Site, folder: string ): Promise< Task[] > {
	const guest = await site.newGuest();
	const sample = await restGet( guest, site, SAMPLE_ROUTE ).catch( ( error: Error ) => {
		throw new Error(
			`${ error.message } --site-tasks needs a lab that is open to guests. Otherwise make and export the tasks on the lab page, and name the file with --tasks.`
		);
	} );
	await guest.close();
	const { tasks, leftOut } = makeSiteTasks( sample as Sample );
	const path = join( folder, 'tasks.json' );
	await writeFile( path, toJson( taskFile( tasks ) ) );
	print( `Made ${ tasks.length } tasks from the site: ${ path }` );
	leftOut.forEach( ( reason ) => print( `    ${ reason }` ) );
	return tasks;
}

async function playAll(
	tasks: Task[],
	{ agents, judge, isRefused }: Judge & { agents: Agent[] },
	site: Site,
	options: Options,
	host: Host
): Promise< Results > {
	const { language = site.language, rounds, timeoutSeconds, customer, out } = options;
	const results: Results = {
		site: site.url,
		language,
		attempts: [],
		skipped: [],
	};
	const total = tasks.length * agents.length * rounds;
	// A site may well have no shop or no contact form. That is a fault only for a task that was asked for.
	const maySkip =
		! options.taskIds.length &&
		! options.taskFiles.length &&
		site.config?.shop !== 'coming_soon';
	for ( const [ index, task ] of tasks.entries() ) {
		const players = agents.flatMap( ( agent ) => Array< Agent >( rounds ).fill( agent ) );
		for ( const [ played, agent ] of players.entries() ) {
			const place = `[${ index * players.length + played + 1 }/${ total }]`;
			const { isUnsuited, isKeyRefused, ...attempt } = await playRound( task, agent, {
				site,
				language,
				timeoutSeconds,
				customer,
				toCart: host.toCart,
			} );
			if ( maySkip && isUnsuited ) {
				results.skipped.push( {
					task: task.id,
					reason: attempt.run.error ?? '',
				} );
				print( `${ place } skip  ${ task.id }: ${ attempt.run.error }` );
				break;
			}
			attempt.run = await judge( attempt.run );
			results.attempts.push( attempt );
			// After every round, so that Ctrl+C loses only the one in progress.
			await writeAttempt( out, attempt );
			await writeReports( out, results, host.styles );
			printRun( place, attempt.run );
			if ( isKeyRefused || isRefused() ) {
				print( 'Stopped, as the provider refused the key. The finished rounds are kept.' );
				return results;
			}
		}
	}
	await writeReports( out, results, host.styles );
	return results;
}

/** Runs the tasks in Chromium, on the site named or on a new demo shop. */
export async function runTasks( options: Options, host: Host ): Promise< [ Results, Task[] ] > {
	// Whatever can be refused at once is, before a site and a browser are started.
	const agents = options.models.length
		? options.models.map( ( model ) => sdkAgent( model, options ) )
		: [ referenceAgent ];
	const players = { agents, ...openJudge( options ) };
	const given =
		options.taskFiles.length || options.siteTasks
			? await loadTasks( options.taskFiles )
			: DEMO_TASKS;
	const chosen = options.siteTasks ? undefined : chooseTasks( given, options.taskIds );
	await mkdir( options.out, { recursive: true } );

	const demo = options.url ? undefined : await host.startDemoShop( options.language );
	try {
		const browser = await host.launchBrowser();
		try {
			const site = await findSite( browser, options.url ?? new URL( demo?.url ?? '' ), {
				storefront: options.storefront,
				needsPublicPages: chosen?.some( ( { page } ) => page === 'storefront' ) ?? true,
			} );
			await host.loadTranslations( options.language ?? site.language );
			print( `Testing ${ site.url } through its ${ site.mode }.` );
			const tasks = (
				chosen ??
				chooseTasks(
					mergeTasks( await tasksFromSite( site, options.out ), given ),
					options.taskIds
				)
			).map( ( task ) => onSite( task, site.url ) );
			return [ await playAll( tasks, players, site, options, host ), tasks ];
		} finally {
			await browser.close();
		}
	} finally {
		await demo?.stop();
	}
}
