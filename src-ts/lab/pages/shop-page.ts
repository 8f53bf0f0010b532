import { __ } from '@wordpress/i18n';
import { cartPanel } from '../cart-panel';
import { consolePanel } from '../console-panel';
import { button, column, panel } from '../dom';
import type { Lab } from '../lab';
import { createPreviewPanel } from '../preview-panel';
import { createWorkbench } from '../evals/workbench';
import { productCards } from '../shop/product-cards';
import { productPanel } from '../shop/product-panel';
import { searchForm } from '../shop/search-form';
import { statusBanner } from '../status-banner';

/** A small shop whose forms call the tools, and whose panels only listen to the calls. */
export function shopPage( lab: Lab ): HTMLElement[] {
	const { toolbox, cart } = lab;
	if ( ! cart ) {
		return [ statusBanner( lab ) ];
	}
	const preview = createPreviewPanel( lab, cart );
	const bench = createWorkbench( lab, { preview } );
	const prepare = button(
		__( 'Preview checkout', 'webmcp-lab' ),
		() => toolbox.callByHand( 'prepare_checkout' ),
		'primary'
	);
	return [
		statusBanner( lab ),
		column(
			panel( __( 'Products', 'webmcp-lab' ), searchForm( toolbox ), productCards( toolbox ) ),
			productPanel( toolbox )
		),
		column( cartPanel( cart, bench.beforeCartReset, prepare ), preview.element ),
		column( bench.recorder, bench.timeline, consolePanel( toolbox ) ),
		column( bench.grade ),
		bench.library,
	];
}
