import { __, sprintf } from '@wordpress/i18n';
import { createEmitter } from '../../core/emitter';
import { changeStored, readStored, type Stored } from '../../evals/runs/browser-store';
import { messageOf } from '../format';

/** A list that is kept in this browser. */
export interface Collection< Items > {
	items: () => Items;
	/** Resolves once the items have been read. */
	loaded: Promise< unknown >;
	/** The items as they are stored now, whichever tab changed them. */
	read: () => Promise< Items >;
	/** Rejects, with the cause in words, if the browser will not keep the change. */
	change: ( update: ( items: Items ) => Items ) => Promise< void >;
	onChange: ( listener: () => void ) => void;
}

export function openCollection< Name extends keyof Stored >(
	scope: string,
	name: Name
): Collection< Stored[ Name ] > {
	const changes = createEmitter< void >();
	const otherTabs = new BroadcastChannel( `webmcp-lab:${ scope }:${ name }` );
	let items: Stored[ Name ] = [];

	async function read(): Promise< Stored[ Name ] > {
		const stored = await readStored( scope, name ).catch( () => items );
		if ( JSON.stringify( stored ) !== JSON.stringify( items ) ) {
			items = stored;
			changes.emit();
		}
		return items;
	}

	otherTabs.onmessage = read;
	window.addEventListener( 'pageshow', ( { persisted } ) => persisted && read() );

	return {
		read,
		items: () => items,
		loaded: read(),
		async change( update ) {
			await changeStored( scope, name, update ).catch( ( error: unknown ) => {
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
			} );
			otherTabs.postMessage( null );
			await read();
		},
		onChange: changes.listen,
	};
}
