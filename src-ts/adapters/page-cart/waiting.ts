import { pause } from '../../core/pause';

/** After this the cart goes ahead, and the server keeps it apart from a slow page. */
export const LONGEST_WAIT_MS = 3000;

export async function waitWhile(
	isBusy: () => unknown,
	longest: number = LONGEST_WAIT_MS
): Promise< void > {
	for ( const end = Date.now() + longest; isBusy() && Date.now() < end; ) {
		await pause( 20 );
	}
}
