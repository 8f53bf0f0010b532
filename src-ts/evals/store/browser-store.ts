import { __, sprintf } from '@wordpress/i18n';
import { createStore, get, update } from 'idb-keyval';
import { messageOf } from '../errors';
import { keyOf } from '../runs/run-file';
import { keyIn, type Items, type Kind, type Store } from './store';

/** IndexedDB, as one imported file may outgrow localStorage. */
const database = createStore( 'webmcp-lab', 'collections' );

/** `scope` is the site's REST root, which tells apart the sites that share an origin. */
export function browserStore( scope: string ): Store {
	/** Reads and writes in one transaction, so that two tabs cannot undo each other's changes. */
	const change = < K extends Kind >(
		kind: K,
		revise: ( kept: Items[ K ][] ) => Items[ K ][]
	): Promise< void > =>
		update( `${ scope }:${ kind }s`, ( kept ) => revise( kept ?? [] ), database ).catch(
			( error: unknown ) => {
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
			}
		);
	return {
		read: async ( kind ) => ( await get( `${ scope }:${ kind }s`, database ) ) ?? [],
		async put( kind, fresh, old = [] ) {
			let added = 0;
			await change( kind, ( kept ) => {
				const all = new Map( kept.map( ( item ) => [ keyIn( kind, item ), item ] ) );
				old.forEach( ( item ) => all.delete( keyIn( kind, item ) ) );
				for ( const item of fresh ) {
					const copy = all.get( keyIn( kind, item ) );
					added += Number( ! copy );
					all.set( keyIn( kind, item ), kind === 'run' ? ( copy ?? item ) : item );
				}
				return [ ...all.values() ];
			} );
			return added;
		},
		amend: ( run, revise ) =>
			change( 'run', ( all ) =>
				all.map( ( kept ) => ( keyOf( kept ) === keyOf( run ) ? revise( kept ) : kept ) )
			),
	};
}
