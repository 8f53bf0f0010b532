import type { StoreCart } from '../cart/store-cart';
import { pause } from '../navigator';
import { createBlocksRefresh } from './blocks';
import { refreshClassic } from './classic';

/** After this the next write goes ahead, and the server's lock keeps it apart from a slow refresh. */
const LONGEST_WAIT_MS = 3000;

/** Makes the theme's own cart displays show a write. Never rejects. */
export function createPageRefresh( reload: () => void ): ( store: StoreCart ) => Promise< void > {
	const refreshBlocks = createBlocksRefresh();
	return async ( store ) => {
		const signal = AbortSignal.timeout( LONGEST_WAIT_MS );
		const parts = [ refreshBlocks, refreshClassic ].map( async ( part ) =>
			part( store, reload, signal )
		);
		await Promise.race( [ Promise.allSettled( parts ), pause( LONGEST_WAIT_MS ) ] );
	};
}
