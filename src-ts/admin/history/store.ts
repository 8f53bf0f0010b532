import apiFetch from '@wordpress/api-fetch';
import { addQueryArgs } from '@wordpress/url';

export type Kind = 'run' | 'check' | 'task';

export interface Item< Summary > {
	id: number;
	savedAt: string;
	bytes: number;
	summary: Summary;
}

export interface Space {
	usedBytes: number;
	limitBytes: number;
}

const ROOT = '/webmcp-lab/v1/history';

/** Few enough that their bodies fit in PHP's memory even at the largest size. */
const BODIES_PER_REQUEST = 10;
const DELETIONS_PER_REQUEST = 200;

const inChunks = ( ids: number[], size: number ): number[][] =>
	Array.from( { length: Math.ceil( ids.length / size ) }, ( _, index ) =>
		ids.slice( index * size, ( index + 1 ) * size )
	);

export const readSpace = (): Promise< Space > => apiFetch( { path: ROOT } );

/**
 * A check or a task replaces the one with its key, and a run never does.
 * The JSON travels as text, since PHP would turn `{}` into `[]`.
 */
export const saveItem = (
	kind: Kind,
	key: string,
	summary: object,
	body: object
): Promise< { id: number; isNew: boolean } > =>
	apiFetch( {
		path: `${ ROOT }/${ kind }`,
		method: 'POST',
		data: { key, summary: JSON.stringify( summary ), body: JSON.stringify( body ) },
	} );

/** Oldest first. */
export async function listItems< Summary >( kind: Kind ): Promise< Item< Summary >[] > {
	const items: Item< Summary >[] = [];
	for (;;) {
		const page = await apiFetch< Item< string >[] >( {
			path: addQueryArgs( `${ ROOT }/${ kind }`, { after: items.at( -1 )?.id ?? 0 } ),
		} );
		if ( ! page.length ) {
			return items;
		}
		items.push(
			...page.map( ( item ) => ( { ...item, summary: JSON.parse( item.summary ) } ) )
		);
	}
}

/** In the order of the ids, without those that have been deleted. */
export async function loadItems< Body >( kind: Kind, ids: number[] ): Promise< Body[] > {
	const bodies: Body[] = [];
	for ( const chunk of inChunks( ids, BODIES_PER_REQUEST ) ) {
		const texts = await apiFetch< Record< number, string > >( {
			path: addQueryArgs( `${ ROOT }/${ kind }/bodies`, { ids: chunk.join() } ),
		} );
		bodies.push(
			...chunk.flatMap( ( id ) => ( texts[ id ] ? [ JSON.parse( texts[ id ] ) ] : [] ) )
		);
	}
	return bodies;
}

export async function deleteItems( kind: Kind, ids: number[] ): Promise< void > {
	for ( const chunk of inChunks( ids, DELETIONS_PER_REQUEST ) ) {
		await apiFetch( {
			path: `${ ROOT }/${ kind }/delete`,
			method: 'POST',
			data: { ids: chunk },
		} );
	}
}
