import { createCartEvents } from '../adapters/analytics/cart-events';
import { unwatchedFetch } from '../adapters/analytics/unwatched-fetch';
import { createCartApi } from '../adapters/cart/cart-api';
import { createContactForm } from '../adapters/contact/contact-form';
import { createPageCart } from '../adapters/page-cart/page-cart';
import { createRest } from '../adapters/rest';
import type { CartPort } from '../core/cart';
import { showCartChanges } from '../storefront/cart-notice';
import { draftNotice } from '../storefront/draft-notice';
import { showPreviews } from '../storefront/preview';
import { createTray } from '../storefront/tray';
import type { Actions, ActionsContext, ActionsScript, TabMessage } from './shared/actions';
import { hasCart } from './shared/site-ports';

/** The cart, the contact form and the cards. Most visits need none of them, so they are loaded on demand. */
function start( {
	config,
	pages,
	openMemory,
	navigation,
	toolbox,
	fetchHolder,
	tellOtherTabs,
}: ActionsContext ): Actions {
	const tray = createTray( config.text, openMemory );
	const pageCart = createPageCart(
		() => navigation.go( location.href.replace( /#.*/, '' ) ),
		fetchHolder
	);
	const rest = createRest( config, unwatchedFetch );
	const tellAnalytics = createCartEvents();
	const openCart = ( memory: string ): CartPort =>
		createCartApi( rest, pages, openMemory( memory ), {
			beforeWrite() {
				tellOtherTabs( 'writing' );
				return pageCart.beforeWrite();
			},
			afterWrite( store ) {
				tellOtherTabs( store );
				tellAnalytics( store, memory === 'cart' );
				return pageCart.afterWrite( store );
			},
		} );

	const ports: Actions[ 'ports' ] = {};
	if ( config.contactUrl ) {
		ports.contact = createContactForm(
			config,
			openMemory( 'carried-draft' ),
			navigation,
			draftNotice( tray )
		);
	}
	if ( hasCart( config ) ) {
		ports.cart = openCart( 'cart' );
		// With a memory of its own, the shopper's Undo reaches the agent as an outside change.
		const shoppersCart = openCart( 'undo-cart' );
		showCartChanges( tray, ports.cart, shoppersCart, pageCart.onShoppersChange );
		ports.cart = showPreviews( tray, toolbox, [ ports.cart, shoppersCart ] );
	}
	function hear( message: TabMessage ): void {
		if ( message === 'over' ) {
			tray.hideAll();
		} else if ( message === 'writing' ) {
			pageCart.expectWrite();
		} else {
			pageCart.afterWrite( message, true );
		}
	}
	return { ports, hear };
}

( document.currentScript as ActionsScript ).start = start;
