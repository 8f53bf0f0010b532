import { fingerprint, type Cart, type CartPort } from '../core/cart';
import type { MoneyStyle } from '../core/money';
import type { Result } from '../core/results';
import type { Wording } from '../core/storefront';
import type { Toolbox } from '../core/toolbox';
import { el } from '../view/elements';
import { moneyText, shopMoneyText } from '../view/money';
import { phrase } from '../view/phrase';
import { onCartMayHaveChanged, onCheckoutProgress } from './shop-events';
import type { Tray } from './tray';

const CHECKOUT_FORM = 'form.woocommerce-checkout,.wp-block-woocommerce-checkout';

/** The notices that the shopper is told of too. */
const WARNINGS: Record< string, keyof Wording > = {
	total_may_change: 'totalMayChange',
	charged_in_other_currency: 'otherCurrency',
};

/** The result has the checkout page's figures, but perhaps only one page of a long cart's lines. */
function previewedCart( result: Result, whole: Cart ): Cart {
	const cart = result.cart as Cart;
	if ( cart.items.length === whole.items.length ) {
		return cart;
	}
	const isSameMoney = cart.currency === whole.currency;
	const items = whole.items.map( ( item ) =>
		isSameMoney ? item : { ...item, lineTotal: null }
	);
	return { ...cart, items };
}

/** The currency's code stands in for a sign that the shop's pages use for another currency. */
function moneyWriter( currency: string, styles: MoneyStyle[] ): ( amount: number ) => string {
	const signOf = ( { prefix, suffix }: MoneyStyle ): string => ( prefix + suffix ).trim();
	const style = styles.find( ( one ) => one.currency === currency );
	const isClear =
		style &&
		styles.every( ( one ) => one.currency === currency || signOf( one ) !== signOf( style ) );
	return ( amount ) =>
		isClear ? shopMoneyText( amount, style ) : moneyText( amount, currency );
}

function table(
	{ items, totals, taxIncluded, shippingStatus, shippingMethod }: Cart,
	money: ( amount: number ) => string,
	text: Wording
): HTMLElement {
	const row = (
		label: string,
		amount: number | null | undefined,
		unknown = text.noShipping
	): HTMLElement | false =>
		amount !== undefined &&
		el(
			'tr',
			{},
			el( 'th', { scope: 'row' }, label ),
			el( 'td', {}, amount === null ? unknown : el( 'bdi', {}, money( amount ) ) )
		);
	return el(
		'table',
		{},
		el(
			'tbody',
			{},
			...items.map( ( { name, options = {}, quantity, lineTotal, ...item } ) =>
				row(
					`${ [ name, ...Object.values( options ) ].join( ' / ' ) } × ${ quantity }`,
					// A bundle's line holds the price of its parts.
					'partOf' in item && ! lineTotal ? null : lineTotal,
					''
				)
			)
		),
		el(
			'tfoot',
			{},
			row( text.subtotal, totals.subtotal ),
			row( text.discount, totals.discount && -totals.discount ),
			row( text.fees, totals.fees ),
			shippingStatus !== 'not_needed' &&
				row(
					[ text.shipping, shippingMethod ].filter( Boolean ).join( ' / ' ),
					totals.shipping
				),
			row( taxIncluded ? text.taxIncluded : text.tax, totals.tax ),
			row( text.total, totals.total )
		)
	);
}

/**
 * Shows the agent's checkout preview until the shopper dismisses it, or the cart is no longer that one.
 * Returns the port for the tools: the first of `carts`, which now notes how the checkout writes amounts.
 */
export function showPreviews(
	{ text, addCard }: Tray,
	toolbox: Toolbox,
	carts: [ CartPort, CartPort ]
): CartPort {
	let latest: Cart | undefined;
	let styles: MoneyStyle[] = [];
	let shown: string | undefined;
	const card = addCard( 'preview', () => ( shown = undefined ) );

	for ( const port of carts ) {
		port.onUpdate( ( { cart, errors } ) => {
			latest = cart;
			if ( shown && ( errors.length || shown !== fingerprint( cart ) ) ) {
				card.hide();
			}
		} );
	}
	const recheck = (): void => {
		if ( shown && ! document.hidden ) {
			carts[ 0 ].peek().catch( card.hide );
		}
	};
	onCartMayHaveChanged( recheck );
	onCheckoutProgress( card.hide );

	toolbox.onCall( ( { tool, result } ) => {
		if ( tool !== 'prepare_checkout' ) {
			return;
		}
		if ( result.status !== 'preview_ready' || ! latest ) {
			return card.hide();
		}
		shown = fingerprint( latest );
		const cart = previewedCart( result, latest );
		const sentences = [
			typeof result.paymentMethod === 'string' &&
				phrase( text.payment, result.paymentMethod ),
			...( cart.notices ?? [] ).map(
				( { code } ) => WARNINGS[ code ] && text[ WARNINGS[ code ] ]
			),
			text.noOrder,
		];
		card.show(
			[
				el( 'h2', {}, text.preview ),
				table( cart, moneyWriter( cart.currency, styles ), text ),
				...sentences.map( ( sentence ) => sentence && el( 'p', {}, sentence ) ),
			],
			// On the checkout, the link would load the page again and wipe what the shopper has typed.
			! document.querySelector( CHECKOUT_FORM ) &&
				el( 'a', { href: String( result.checkoutUrl ) }, text.checkout )
		);
		card.scrollIntoView();
	} );

	return {
		...carts[ 0 ],
		async preview( ...args ) {
			const [ state, charge ] = await carts[ 0 ].preview( ...args );
			styles = [ charge?.moneyStyle ?? state.moneyStyle, state.moneyStyle ];
			return [ state, charge ];
		},
	};
}
