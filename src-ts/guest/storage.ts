import { newRunId } from '../evals/runs/run';
import type { FrameWindow } from './frame';

/** Web Storage in memory. Scripts also use its keys as properties. */
function createStorage(): Storage {
	const items: Record< string, string > = Object.create( null );
	const methods = {
		getItem: ( key: string ) => items[ key ] ?? null,
		setItem: ( key: string, value: unknown ) => void ( items[ key ] = String( value ) ),
		removeItem: ( key: string ) => void delete items[ key ],
		clear: () => Object.keys( items ).forEach( ( key ) => delete items[ key ] ),
		key: ( index: number ) => Object.keys( items )[ index ] ?? null,
		get length() {
			return Object.keys( items ).length;
		},
	};
	return new Proxy( items, {
		get: ( _, key ) => Reflect.get( Object.hasOwn( methods, key ) ? methods : items, key ),
		set: ( _, key, value ) => Reflect.set( items, key, String( value ) ),
	} ) as Storage;
}

export interface GuestStorage {
	/** Puts this storage in the place of the owner's. */
	install: ( view: FrameWindow ) => void;
	discard: () => void;
}

/** What a guest's pages store in the browser. It lasts from page to page, until it is discarded. */
export function createGuestStorage(): GuestStorage {
	const areas = { localStorage: createStorage(), sessionStorage: createStorage() };
	const prefix = `webmcp-lab-guest-${ newRunId() }:`;
	const databases = new Set< string >();
	const ownDatabase = ( name: string ): string => {
		databases.add( prefix + name );
		return prefix + name;
	};
	return {
		install( view ) {
			for ( const [ name, value ] of Object.entries( areas ) ) {
				Object.defineProperty( view, name, { value } );
			}
			const factory = view.indexedDB;
			const { open, deleteDatabase } = view.IDBFactory.prototype;
			factory.open = ( name, version ) => open.call( factory, ownDatabase( name ), version );
			factory.deleteDatabase = ( name ) =>
				deleteDatabase.call( factory, ownDatabase( name ) );

			const Channel = view.BroadcastChannel;
			view.BroadcastChannel = class extends Channel {
				constructor( name: string ) {
					super( prefix + name );
				}
			};
			// Pages test for these before they use them.
			Reflect.deleteProperty( view, 'cookieStore' );
			Reflect.deleteProperty( view, 'caches' );
			Reflect.deleteProperty( view.Navigator.prototype, 'serviceWorker' );
		},
		discard: () => databases.forEach( ( name ) => indexedDB.deleteDatabase( name ) ),
	};
}
