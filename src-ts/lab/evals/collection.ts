import { __, sprintf } from '@wordpress/i18n';
import { createEmitter } from '../../core/emitter';
import { messageOf } from '../format';

/** Things kept in this browser. IndexedDB, because a single imported file may be larger than localStorage. */
export interface Collection< T > {
	items: () => T[];
	/** Resolves once the items have been read. */
	loaded: Promise< unknown >;
	/** Rejects, with the cause in words, if the browser will not keep the change. */
	change: ( update: ( items: T[] ) => T[] ) => Promise< void >;
	onChange: ( listener: () => void ) => void;
}

const STORE = 'collections';

const resultOf = < T >( request: IDBRequest< T > ): Promise< T > =>
	new Promise( ( resolve, reject ) => {
		request.onsuccess = () => resolve( request.result );
		request.onerror = () => reject( request.error );
	} );

async function openDatabase(): Promise< IDBDatabase > {
	const request = indexedDB.open( 'webmcp-lab' );
	request.onupgradeneeded = () => request.result.createObjectStore( STORE );
	return resultOf( request );
}

/** The scope tells apart the sites that share an origin. */
export function openCollection< T >( scope: string, name: string ): Collection< T > {
	const key = `${ scope }:${ name }`;
	const database = openDatabase();
	const changes = createEmitter< void >();
	let items: T[] = [];

	/** Reads and writes in one transaction, so that two tabs cannot undo each other's changes. */
	async function sync( update?: ( kept: T[] ) => T[] ): Promise< void > {
		const transaction = ( await database ).transaction(
			STORE,
			update ? 'readwrite' : 'readonly'
		);
		const store = transaction.objectStore( STORE );
		const kept: T[] = ( await resultOf( store.get( key ) ) ) ?? [];
		const next = update?.( kept ) ?? kept;
		if ( update ) {
			store.put( next, key );
			await new Promise( ( resolve, reject ) => {
				transaction.oncomplete = resolve;
				transaction.onabort = () => reject( transaction.error );
			} );
		}
		items = next;
		changes.emit();
	}

	return {
		items: () => items,
		loaded: sync().catch( () => {} ),
		change: ( update ) =>
			sync( update ).catch( ( error: unknown ) => {
				throw new Error(
					sprintf(
						/* translators: %s: the browser's own message. */
						__(
							'The browser would not store this, so download what you need. (%s)',
							'webmcp-lab'
						),
						messageOf( error )
					)
				);
			} ),
		onChange: changes.listen,
	};
}
