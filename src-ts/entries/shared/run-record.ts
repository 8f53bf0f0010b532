import type { OpenMemory } from '../../core/memory';
import type { Call, Toolbox } from '../../core/toolbox';

/** Carries on the record that a lab page began in this tab. Without one, nothing is recorded. */
export function continueRun( toolbox: Toolbox, openMemory: OpenMemory ): () => void {
	// Read anew each time: Back can revive this page after others have added to the run.
	const memory = openMemory< { calls?: Call[] } >( 'run' );
	toolbox.onCall( ( call ) => {
		const run = memory.read();
		if ( Array.isArray( run?.calls ) ) {
			run.calls.push( call );
			memory.write( run );
		}
	} );
	const noteAddress = (): void => {
		if ( memory.read() ) {
			openMemory( 'address' ).write( location.href );
		}
	};
	noteAddress();
	for ( const event of [ 'pageshow', 'popstate', 'hashchange' ] ) {
		window.addEventListener( event, noteAddress );
	}
	return noteAddress;
}
