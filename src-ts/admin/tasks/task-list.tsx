import apiFetch from '@wordpress/api-fetch';
import { Button, CheckboxControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { readJsonFile, toJson } from '../../evals/json-file';
import { languageOf } from '../../evals/language';
import { makeSiteTasks } from '../../evals/site-tasks/make';
import { SAMPLE_ROUTE, type Sample } from '../../evals/site-tasks/sample';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import { onSite, promptsOf, type Task } from '../../evals/tasks/task';
import { mergeTasks, readTasks, taskFile } from '../../evals/tasks/task-file';
import { download, isConfirmed } from '../../view/files';
import { adminSite } from '../config';
import { deleteTasks, loadTasks, saveTasks } from '../history/tasks';
import { ActionResult, Actions, JsonFilesButton, Section, useAction } from '../shared/parts';

export interface Offered {
	tasks: Task[];
	/** Those that are kept in the history. */
	own: Task[];
	leftOut: string[];
}

/** The demo's tasks where it is installed. Otherwise tasks made now, so that they have today's prices. */
export async function loadOffered(): Promise< Offered > {
	const own = await loadTasks();
	const { tasks, leftOut } = adminSite().hasDemo
		? { tasks: DEMO_TASKS, leftOut: [] }
		: makeSiteTasks( await apiFetch< Sample >( { path: `/${ SAMPLE_ROUTE }?live=1` } ) );
	return { tasks: mergeTasks( tasks, own ), own, leftOut };
}

interface Props extends Offered {
	unticked: string[];
	onUnticked: ( ids: string[] ) => void;
	reload: () => void;
}

export function TaskList( {
	tasks,
	own,
	leftOut,
	unticked,
	onUnticked,
	reload,
}: Props ): ReactElement {
	const action = useAction();
	const { locale, homeUrl, hasDemo } = adminSite();
	const change = ( work: () => Promise< unknown > ): unknown =>
		action.run( () => work().then( reload ) );
	const ticked = tasks.filter( ( { id } ) => ! unticked.includes( id ) );
	const ownTicked = own.filter( ( { id } ) => ! unticked.includes( id ) );
	const importFiles = async ( files: File[] ): Promise< void > =>
		saveTasks(
			( await Promise.all( files.map( ( file ) => readJsonFile( file, readTasks ) ) ) ).flat()
		);
	const addFromSite = async (): Promise< void > =>
		saveTasks( makeSiteTasks( await apiFetch( { path: `/${ SAMPLE_ROUTE }?live=1` } ) ).tasks );

	return (
		<Section title={ __( 'Tasks', 'webmcp-lab' ) }>
			<div className="webmcp-lab-choices">
				{ tasks.map( ( task ) => (
					<CheckboxControl
						__nextHasNoMarginBottom
						key={ task.id }
						label={ task.id }
						help={ promptsOf( onSite( task, homeUrl ), languageOf( locale ) ).join(
							' → '
						) }
						checked={ ! unticked.includes( task.id ) }
						onChange={ ( isOn ) =>
							onUnticked(
								isOn
									? unticked.filter( ( id ) => id !== task.id )
									: [ ...unticked, task.id ]
							)
						}
					/>
				) ) }
			</div>
			{ leftOut.length > 0 && (
				<details>
					<summary>
						{ __( 'Tasks that could not be made from this site', 'webmcp-lab' ) }
					</summary>
					{ leftOut.map( ( reason ) => (
						<p key={ reason }>{ reason }</p>
					) ) }
				</details>
			) }
			<Actions>
				<Button
					__next40pxDefaultSize
					variant="secondary"
					onClick={ () =>
						onUnticked( ticked.length ? tasks.map( ( { id } ) => id ) : [] )
					}
				>
					{ ticked.length
						? __( 'Untick all', 'webmcp-lab' )
						: __( 'Tick all', 'webmcp-lab' ) }
				</Button>
				{ hasDemo && (
					<Button
						__next40pxDefaultSize
						variant="tertiary"
						onClick={ () => change( addFromSite ) }
					>
						{ __( 'Make tasks from this site', 'webmcp-lab' ) }
					</Button>
				) }
				<JsonFilesButton
					variant="tertiary"
					onChoose={ ( files ) => change( () => importFiles( files ) ) }
				>
					{ __( 'Import tasks', 'webmcp-lab' ) }
				</JsonFilesButton>
				<Button
					__next40pxDefaultSize
					variant="tertiary"
					onClick={ () =>
						download(
							'webmcp-lab-tasks.json',
							'application/json',
							toJson( taskFile( ticked ) )
						)
					}
				>
					{ __( 'Export tasks', 'webmcp-lab' ) }
				</Button>
				{ ownTicked.length > 0 && (
					<Button
						__next40pxDefaultSize
						variant="tertiary"
						isDestructive
						onClick={ () =>
							isConfirmed(
								`${ __( 'Delete these tasks of your own?', 'webmcp-lab' ) }\n${ ownTicked.map( ( { id } ) => id ).join( ', ' ) }`
							) && change( () => deleteTasks( ownTicked ) )
						}
					>
						{ __( 'Delete my ticked tasks', 'webmcp-lab' ) }
					</Button>
				) }
			</Actions>
			<ActionResult action={ action } />
		</Section>
	);
}
