import { createStore, get, update } from 'idb-keyval';
import type { Task } from '../tasks/task';
import type { Run } from './run';

/** What the lab keeps in the browser. IndexedDB, as one imported file may outgrow localStorage. */
export interface Stored {
	runs: Run[];
	tasks: Task[];
}

const store = createStore( 'webmcp-lab', 'collections' );

/** `scope` is the site's REST root, which tells apart the sites that share an origin. */
export const readStored = async < Name extends keyof Stored >(
	scope: string,
	name: Name
): Promise< Stored[ Name ] > => ( await get( `${ scope }:${ name }`, store ) ) ?? [];

/** Reads and writes in one transaction, so that two tabs cannot undo each other's changes. */
export const changeStored = < Name extends keyof Stored >(
	scope: string,
	name: Name,
	change: ( kept: Stored[ Name ] ) => Stored[ Name ]
): Promise< void > => update( `${ scope }:${ name }`, ( kept ) => change( kept ?? [] ), store );

export const readBrowserStore = async ( scope: string ): Promise< Stored > => ( {
	runs: await readStored( scope, 'runs' ),
	tasks: await readStored( scope, 'tasks' ),
} );
