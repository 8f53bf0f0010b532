import { createEmitter } from '../../core/emitter';
import { pause } from '../../core/pause';
import type { OpenPage } from '../cart/cart-api';
import type { StoreCart } from '../cart/store-cart';
import { createBlocksDisplay } from './blocks';
import type { FetchHolder } from './cart-request';
import { createClassicDisplay } from './classic';
import type { CartDisplay } from './display';
import { LONGEST_WAIT_MS, waitWhile } from './waiting';

export interface PageCart extends OpenPage {
	afterWrite: ( store: StoreCart, isFromOtherTab?: boolean ) => Promise< void >;
	/** Another tab is about to write. */
	expectWrite: () => void;
	/** Tells when the shopper may have changed the cart on this page. */
	onShoppersChange: ( listener: () => void ) => void;
}

/** Keeps the theme's own cart displays in step with the tools' writes. Never rejects. */
export function createPageCart( reload: () => void, holder: FetchHolder ): PageCart {
	const changes = createEmitter< void >();
	const blocks = createBlocksDisplay( holder, changes.emit );
	let classic: CartDisplay | undefined;
	// jQuery may come after this script.
	function displays(): CartDisplay[] {
		classic ??= createClassicDisplay( changes.emit, reload );
		return classic ? [ blocks, classic ] : [ blocks ];
	}
	displays();
	return {
		beforeWrite: () => waitWhile( () => displays().some( ( { isBusy } ) => isBusy() ) ),
		async afterWrite( store, isFromOtherTab = false ) {
			const shown = Promise.allSettled(
				displays().map( ( { show } ) => show( store, isFromOtherTab ) )
			);
			await Promise.race( [ shown, pause( LONGEST_WAIT_MS ) ] );
		},
		expectWrite: () => displays().forEach( ( { expectWrite } ) => expectWrite?.() ),
		onShoppersChange: changes.listen,
	};
}
