import { pause, waitUntil } from '../core/pause';
import type { FrameWindow } from './frame';

/** What a page does later than this, a shopper has not waited for. */
const LONGEST_DELAY_MS = 5000;
const LONGEST_WAIT_MS = 20_000;

export interface Work {
	track: ( request: Promise< unknown > ) => void;
	/** Waits for the page and its requests, and has it do at once what it has put off for a few seconds. */
	settle: () => Promise< void >;
}

export function watchWork( view: FrameWindow ): Work {
	let open = 0;
	const track: Work[ 'track' ] = ( request ) =>
		void ( ++open && Promise.allSettled( [ request ] ).then( () => open-- ) );

	const putOff = new Map< number, () => void >();
	const { setTimeout: once, setInterval: often, clearTimeout: clear } = view;
	const noting =
		( set: ( run: () => void, delay: number ) => unknown ) =>
		( handler: unknown, delay = 0, ...args: unknown[] ): number => {
			const run = (): void => {
				putOff.delete( id );
				return typeof handler === 'function'
					? handler( ...args )
					: view.eval( String( handler ) );
			};
			const id = Number( set( run, delay ) );
			if ( delay <= LONGEST_DELAY_MS ) {
				putOff.set( id, () => ( set === once && clear( id ), once( run ) ) );
			}
			return id;
		};
	const forget = ( id: number ): void => void ( putOff.delete( id ), clear( id ) );
	Object.assign( view, {
		setTimeout: noting( once ),
		setInterval: noting( often ),
		clearTimeout: forget,
		clearInterval: forget,
	} );

	// The page's own load does not wait for a script that is added after it.
	const late = new view.MutationObserver( ( changes ) => {
		for ( const node of changes.flatMap( ( { addedNodes } ) => [ ...addedNodes ] ) ) {
			if ( node instanceof view.HTMLScriptElement && node.src ) {
				const ends = [ 'load', 'error' ].map(
					( name ) => new Promise( ( end ) => node.addEventListener( name, end ) )
				);
				track( Promise.race( [ ...ends, pause( LONGEST_DELAY_MS ) ] ) );
			}
		}
	} );
	view.addEventListener( 'load', () =>
		late.observe( view.document, { childList: true, subtree: true } )
	);

	return {
		track,
		async settle() {
			// One timer often sets the next.
			for ( let round = 0; round <= 2; round++ ) {
				if (
					! ( await waitUntil(
						() => view.document.readyState === 'complete' && ! open,
						LONGEST_WAIT_MS
					) )
				) {
					throw new Error( 'not_loaded' );
				}
				// Optimisers hold scripts back until the mouse moves.
				[ 'mousemove', 'mouseover' ].forEach( ( name ) =>
					view.document.body?.dispatchEvent(
						new view.MouseEvent( name, { bubbles: true } )
					)
				);
				[ ...( round < 2 ? putOff.values() : [] ) ].forEach( ( hurry ) => hurry() );
				await new Promise( ( resolve ) => once( resolve, 5 ) );
			}
		},
	};
}
