import { pause } from '../core/pause';

const TRIES = 3;
const LONGEST_OUTAGE_MS = 600_000;

export interface Connection {
	/** Takes the failure of a request that a job catches by itself, and throws it on. */
	noteBreak: ( error: unknown ) => never;
	/** Does the job again, once the site is within reach, if it failed or the connection broke meanwhile. */
	patiently: < T >( job: () => Promise< T > ) => Promise< T >;
}

/** `probeUrl` is a file of the site. */
export function createConnection(
	probeUrl: string,
	onWait: ( isWaiting: boolean ) => void,
	signal?: AbortSignal
): Connection {
	let breaks = 0;
	addEventListener( 'offline', () => breaks++ );
	const noteBreak = ( error: unknown ): never => {
		breaks++;
		throw error;
	};
	const isReached = (): Promise< unknown > =>
		fetch( probeUrl, {
			method: 'HEAD',
			cache: 'no-store',
			signal: AbortSignal.timeout( 5000 ),
		} ).catch( () => false );

	async function reconnect(): Promise< void > {
		const deadline = Date.now() + LONGEST_OUTAGE_MS;
		try {
			while ( ! ( await isReached() ) ) {
				signal?.throwIfAborted();
				if ( Date.now() > deadline ) {
					throw new Error( 'unreachable' );
				}
				onWait( true );
				await pause( 1000 );
			}
		} finally {
			onWait( false );
		}
	}

	return {
		noteBreak,
		async patiently( job ) {
			for ( let tries = 1; ; tries++ ) {
				const [ before, doing ] = [ breaks, job() ];
				if (
					await doing.then(
						() => breaks === before,
						() => false
					)
				) {
					return doing;
				}
				await reconnect();
				if ( tries === TRIES ) {
					return doing;
				}
			}
		},
	};
}
