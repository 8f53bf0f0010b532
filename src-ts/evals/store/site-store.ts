import apiFetch from '@wordpress/api-fetch';
import { isUnjudged, outcomeOf, type Outcome, type Run } from '../runs/run';
import { keyOf } from '../runs/run-file';
import { keyIn, type Items, type Kind, type Store } from './store';

/** What the history's list shows of a run. */
export interface RunSummary {
	task: string;
	/** The model, or the agent where there was none. */
	runner: string;
	outcome: Outcome | 'unjudged';
	/** When Run was pressed, or the day of a run that has no batch. */
	batch: string;
}

export type HistoryRow = RunSummary & { id: number; bytes: number };

const ROOT = '/webmcp-lab/v1/history';
const IDS_PER_REQUEST = 200;
/** The History tab lists the rest. */
export const LATEST_RUNS = 200;

/** What has been loaded or saved, by kind and key. */
const ids = new Map< string, number >();
/** A row's size changes whenever a run is amended. */
const loadedRuns = new Map< string, Run >();

export const batchOf = ( run: Run ): string => run.batch ?? run.startedAt.slice( 0, 10 );

const summaryOf = ( run: Run ): RunSummary => ( {
	task: run.task,
	runner: run.model || run.agent,
	outcome: isUnjudged( run ) ? 'unjudged' : outcomeOf( run ),
	batch: batchOf( run ),
} );

export const readSpace = (): Promise< { usedBytes: number; limitBytes: number } > =>
	apiFetch( { path: ROOT } );

/** Oldest first. Only a run has a summary. */
export async function listRows( kind: Kind, after = 0 ): Promise< HistoryRow[] > {
	const page = await apiFetch< ( HistoryRow & { summary: string } )[] >( {
		path: `${ ROOT }/${ kind }?after=${ after }`,
	} );
	const rows = page.map( ( { id, bytes, summary } ) => ( {
		...JSON.parse( summary ),
		id,
		bytes,
	} ) );
	return rows.length ? [ ...rows, ...( await listRows( kind, rows.at( -1 ).id ) ) ] : [];
}

/** Without those that have been deleted. The server sends as many at a time as fit in its memory. */
export async function loadRows< K extends Kind >(
	kind: K,
	rows: HistoryRow[]
): Promise< Items[ K ][] > {
	const found = new Map(
		rows.map( ( { id, bytes } ) => [ id, loadedRuns.get( `${ id } ${ bytes }` ) ] )
	);
	for ( let rest = rows.filter( ( { id } ) => ! found.get( id ) ); rest.length; ) {
		const asked = rest.slice( 0, IDS_PER_REQUEST );
		const texts = await apiFetch< Record< number, string > >( {
			path: `${ ROOT }/${ kind }/bodies?ids=${ asked.map( ( { id } ) => id ) }`,
		} );
		const given = asked.filter( ( { id } ) => texts[ id ] );
		for ( const { id, bytes, batch } of given ) {
			const item = JSON.parse( String( texts[ id ] ) );
			if ( kind === 'run' ) {
				// A row may be the only place that has its run's batch.
				loadedRuns.set(
					`${ id } ${ bytes }`,
					Object.assign( item, batch && batch !== batchOf( item ) && { batch } )
				);
			}
			found.set( id, item );
			ids.set( kind + keyIn( kind, item ), id );
		}
		rest = rest.filter( ( row ) => ! ( given.length ? given : asked ).includes( row ) );
	}
	return [ ...found.values() ].filter( Boolean ) as Items[ K ][];
}

export async function deleteRows( kind: Kind, doomed: unknown[] ): Promise< void > {
	for ( let from = 0; from < doomed.length; from += IDS_PER_REQUEST ) {
		await apiFetch( {
			path: `${ ROOT }/${ kind }/delete`,
			method: 'POST',
			data: { ids: doomed.slice( from, from + IDS_PER_REQUEST ) },
		} );
	}
}

/** The JSON travels as text, since PHP would turn `{}` into `[]`. */
async function save( kind: Kind, item: Items[ Kind ], amends = false ): Promise< boolean > {
	const [ key, summary ] = [
		keyIn( kind, item ),
		kind === 'run' ? summaryOf( item as Run ) : {},
	];
	const data = { key, amends, summary: JSON.stringify( summary ), body: JSON.stringify( item ) };
	const { id, isNew } = await apiFetch< { id: number; isNew: boolean } >( {
		path: `${ ROOT }/${ kind }`,
		method: 'POST',
		data,
	} );
	ids.set( kind + key, id );
	return isNew;
}

export const siteStore: Store = {
	read: async ( kind ) =>
		loadRows( kind, ( await listRows( kind ) ).slice( kind === 'run' ? -LATEST_RUNS : 0 ) ),
	async put( kind, fresh, old = [] ) {
		let added = 0;
		for ( const item of fresh ) {
			added += Number( await save( kind, item ) );
		}
		const idsOf = ( items: typeof old ): unknown[] =>
			items.flatMap( ( item ) => ids.get( kind + keyIn( kind, item ) ) ?? [] );
		await deleteRows(
			kind,
			idsOf( old ).filter( ( id ) => ! idsOf( fresh ).includes( id ) )
		);
		return added;
	},
	async amend( run, change ) {
		const rows = ( await listRows( 'run' ) ).filter(
			( { id } ) => id === ids.get( `run${ keyOf( run ) }` )
		);
		const [ kept ] = await loadRows( 'run', rows );
		await ( kept && save( 'run', change( kept ), true ) );
	},
};
