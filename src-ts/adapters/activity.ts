import type { OpenMemory } from '../core/memory';
import { isFailure } from '../core/results';
import type { StorefrontConfig } from '../core/storefront';
import type { Toolbox } from '../core/toolbox';
import type { Pages } from './pages';
import { siteHeaders } from './rest';

/** A report is a request too, and would slow the next call on a small host. */
const QUIET_MS = 5000;
const MOST_CALLS = 20;
const VISIT_ENDS_MS = 1_800_000;

interface Visit {
	id: string;
	time: number;
	steps: string[];
}

/** Reports the calls to includes/Activity/Beacon.php afterwards. No argument leaves but those that it keeps. */
export function reportCalls(
	config: StorefrontConfig,
	toolbox: Toolbox,
	pages: Pages,
	openMemory: OpenMemory
): void {
	const { activity } = config;
	if ( ! activity ) {
		return;
	}
	const memory = openMemory< Visit >( 'visit' );
	const calls: object[] = [];
	let timer: ReturnType< typeof setTimeout >;

	const send = (): unknown =>
		calls.length &&
		fetch( activity.url, {
			method: 'POST',
			keepalive: true,
			headers: siteHeaders( config ),
			body: JSON.stringify( {
				visit: memory.read()?.id,
				total: pages.total,
				calls: calls.splice( 0 ),
			} ),
		} ).catch( () => {} );

	const kept = ( name: string, value: unknown ): unknown =>
		/^\d*$/.test( name ) || activity.kept.includes( name ) ? value : undefined;

	toolbox.onCall( ( { tool, args, result } ) => {
		// The lab's record goes on in this tab.
		if ( openMemory( 'run' ).read() ) {
			return;
		}
		const time = Date.now();
		const last = memory.read();
		const visit =
			last && time - last.time < VISIT_ENDS_MS
				? last
				: { id: Math.random().toString( 36 ).slice( 2 ), steps: [] as string[] };
		const steps = [ 'visit', ! isFailure( result ) && activity.steps[ tool ] ].filter(
			( step ): step is string => !! step && ! visit.steps.includes( step )
		);
		memory.write( { ...visit, time, steps: [ ...visit.steps, ...steps ] } );
		const text = JSON.stringify(
			{ productId: Object( result.product ).id, ...Object( args ) },
			kept
		);
		calls.push( {
			tool,
			steps,
			status: result.replayed ? 'replayed' : result.status,
			cause: result.code,
			args: text.length < 2000 && JSON.parse( text ),
		} );
		clearTimeout( timer );
		timer = setTimeout( send, QUIET_MS );
		// The order may follow a preview at once.
		if ( calls.length >= MOST_CALLS || tool === 'prepare_checkout' ) {
			send();
		}
	} );
	addEventListener( 'pagehide', send );
	addEventListener( 'visibilitychange', send );
}
