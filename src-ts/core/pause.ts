export const pause = ( ms: number ): Promise< void > =>
	new Promise( ( resolve ) => setTimeout( resolve, ms ) );

/** Resolves to whether the condition came true in time. */
export async function waitUntil( condition: () => unknown, timeoutMs: number ): Promise< boolean > {
	for ( const deadline = Date.now() + timeoutMs; ! ( await condition() ); await pause( 20 ) ) {
		if ( Date.now() >= deadline ) {
			return false;
		}
	}
	return true;
}
