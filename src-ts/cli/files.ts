import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isRecord, readJsonFile } from '../evals/json-file';
import type { Attempt } from '../evals/reports/results';
import type { Run } from '../evals/runs/run';
import { readRuns } from '../evals/runs/run-file';
import type { Task } from '../evals/tasks/task';
import { mergeTasks, readTasks } from '../evals/tasks/task-file';
import { TASKS_FORMAT } from '../evals/tasks/task-shape';

async function readPath< T >( path: string, read: ( json: unknown ) => T ): Promise< T > {
	const entry = await stat( path ).catch( () => undefined );
	if ( ! entry?.isFile() ) {
		throw new Error( `${ path }: There is no such file.` );
	}
	return readJsonFile(
		{ name: path, size: entry.size, arrayBuffer: () => readFile( path ) },
		read
	);
}

export const loadTasks = async ( paths: string[] ): Promise< Task[] > =>
	mergeTasks( ...( await Promise.all( paths.map( ( path ) => readPath( path, readTasks ) ) ) ) );

export const screenshotPath = ( runPath: string ): string =>
	`${ runPath.replace( /\.json$/i, '' ) }.jpg`;

async function loadRunFile( path: string, read: ( json: unknown ) => Run[] ): Promise< Attempt[] > {
	const runs = await readPath( path, read );
	const screenshot = await readFile( screenshotPath( path ), 'base64' ).catch( () => undefined );
	return runs.map( ( run ) => ( { run, screenshot } ) );
}

/** Task files are often kept beside their runs. */
const unlessTasks = ( json: unknown ): Run[] =>
	Array.isArray( json ) || ( isRecord( json ) && json.format === TASKS_FORMAT )
		? []
		: readRuns( json );

/** The runs in a file, or in the JSON files of a folder and of its `runs` folder. */
export async function loadAttempts( path: string ): Promise< Attempt[] > {
	if ( ! ( await stat( path ).catch( () => undefined ) )?.isDirectory() ) {
		return loadRunFile( path, readRuns );
	}
	const attempts: Attempt[] = [];
	for ( const folder of [ path, join( path, 'runs' ) ] ) {
		for ( const name of ( await readdir( folder ).catch( () => [] ) ).sort() ) {
			if ( /\.json$/i.test( name ) ) {
				attempts.push( ...( await loadRunFile( join( folder, name ), unlessTasks ) ) );
			}
		}
	}
	if ( ! attempts.length ) {
		throw new Error( `${ path }: This folder holds no runs.` );
	}
	return attempts;
}
