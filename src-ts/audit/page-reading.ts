import type { ShopFacts } from './plan';

// Nothing here may come from the tools' code: this is what they are checked against.

export interface ShownPrice {
	/** Empty if no price is shown. */
	amounts: number[];
	symbol?: string;
	/** Numbers in the price's place that are not marked as money. */
	looseNumbers: number[];
}

export interface PageVariation {
	id: number;
	price: ShownPrice;
	inStock: boolean;
	/** With a value for each attribute, "any" too. */
	attributes: { attribute: string; value: string }[];
}

export interface ProductPage {
	price: ShownPrice;
	/** False if neither a price nor WooCommerce's usual layout was found. */
	isKnownLayout: boolean;
	inStock?: boolean;
	hasButton: boolean;
	quantity: number;
	choiceCount: number;
	requiredFields: string[];
	variations: PageVariation[];
}

const ELSEWHERE =
	'.related, .upsells, .products, .wc-block-product, .wp-block-post, .widget, aside, footer, nav, template';
const PRICE = '.price, .wc-block-components-product-price';
const NOT_THE_PRICE =
	'del, s, .screen-reader-text, .woocommerce-price-suffix, [hidden], [style*="display:none"], [style*="display: none"]';
const BUTTON = '.single_add_to_cart_button, form [name=add-to-cart]';
const NUMBER = /\d+(?:[.,'’\u00A0\u202F ]\d{3}(?!\d))*(?:[.,]\d+)?/g;

export function numbersIn( text: string, { decimalSeparator }: ShopFacts ): number[] {
	return ( text.normalize( 'NFKC' ).match( NUMBER ) ?? [] ).map( ( written ) => {
		const [ whole = '', fraction = '' ] = written.split( decimalSeparator || '.' );
		return Number( `${ whole.replace( /\D/g, '' ) }.${ fraction }` );
	} );
}

function priceIn( box: Element | undefined, shop: ShopFacts ): ShownPrice {
	const copy = ( box?.cloneNode( true ) as Element | undefined ) ?? document.createElement( 'p' );
	copy.querySelectorAll( NOT_THE_PRICE ).forEach( ( element ) => element.remove() );
	const shown = copy.querySelector( 'ins .amount' )
		? [ ...copy.querySelectorAll( 'ins .amount' ) ]
		: [ ...copy.querySelectorAll( '.amount' ) ];
	const text = copy.textContent ?? '';
	const isFree = ! shown.length && /\bfree\b|免費/i.test( text );
	return {
		amounts: isFree
			? [ 0 ]
			: shown.flatMap( ( amount ) =>
					numbersIn( amount.textContent ?? '', shop ).slice( 0, 1 )
				),
		symbol: shown[ 0 ]
			?.querySelector( '.woocommerce-Price-currencySymbol' )
			?.textContent?.trim(),
		looseNumbers: numbersIn( text, shop ),
	};
}

/** The page's own style sheets can hide a price too. Those in other files are not fetched. */
function isHiddenByStyle( element: Element ): boolean {
	return [ ...element.ownerDocument.querySelectorAll( 'style' ) ].some( ( { textContent } ) => {
		const sheet = new CSSStyleSheet();
		sheet.replaceSync( /price/.test( textContent ?? '' ) ? ( textContent ?? '' ) : '' );
		return [ ...sheet.cssRules ].some(
			( rule ) =>
				rule instanceof CSSStyleRule &&
				rule.style.display === 'none' &&
				element.closest( rule.selectorText )
		);
	} );
}

function variationsOf(
	form: HTMLFormElement | undefined,
	parentPrice: ShownPrice,
	shop: ShopFacts
): PageVariation[] {
	// WooCommerce gives `false` past 30 variations, and fetches each as it is chosen.
	const stored: Record< string, never >[] =
		JSON.parse( form?.dataset.product_variations ?? '[]' ) || [];
	const firstValue = ( name: string ): string =>
		[ ...( form?.querySelectorAll( 'select' ) ?? [] ) ].find(
			( select ) => select.name === name
		)?.options[ 1 ]?.value ?? '';
	return stored.map(
		( {
			variation_id: id = 0,
			price_html: html,
			is_in_stock: inStock = false,
			attributes = {},
		} ) => ( {
			id,
			inStock,
			price: html
				? priceIn( new DOMParser().parseFromString( html, 'text/html' ).body, shop )
				: parentPrice,
			attributes: Object.entries< string >( attributes ).flatMap( ( [ attribute, value ] ) =>
				value ? [] : { attribute, value: firstValue( attribute ) }
			),
		} )
	);
}

/** Undefined if this is not the product's page, as after a redirect to a login form. */
export function readProductPage(
	html: string,
	id: number,
	shop: ShopFacts
): ProductPage | undefined {
	const page = new DOMParser().parseFromString( html, 'text/html' );
	if ( ! page.querySelector( `body.postid-${ id }, #product-${ id }` ) ) {
		return undefined;
	}
	const own = < Found extends Element >( selector: string ): Found[] =>
		[ ...page.querySelectorAll< Found >( selector ) ].filter(
			( element ) => ! element.closest( ELSEWHERE )
		);
	const box = own( PRICE ).find( ( element ) => ! element.closest( 'form' ) );
	const price = priceIn(
		box && ! box.closest( NOT_THE_PRICE ) && ! isHiddenByStyle( box ) ? box : undefined,
		shop
	);
	const form = own< HTMLFormElement >( 'form.cart, form.wc-block-add-to-cart-with-options' )[ 0 ];
	const controls = [
		...( form?.querySelectorAll< HTMLInputElement >( 'input, select, textarea' ) ?? [] ),
	];
	const isRequired = ( control: HTMLInputElement ): boolean =>
		control.matches( ':is([required], [aria-required=true]):not(:disabled, [type=hidden])' ) &&
		! /^(attribute_|quantity)/.test( control.name );
	const hasButton = own( BUTTON ).length > 0;
	const isSoldOut = own( '.stock.out-of-stock' ).some(
		( element ) => ! element.closest( 'table' )
	);
	const quantity = controls.find( ( { name } ) => name === 'quantity' );
	const isKnownLayout =
		!! box ||
		own(
			'.summary .product_title, .entry-summary .product_title, [data-is-descendent-of-single-product-template], .wp-block-add-to-cart-form'
		).length > 0;
	const hasPriceElsewhere =
		! box &&
		own( 'main .amount, .summary .amount' ).some( ( element ) => ! element.closest( 'form' ) );

	return {
		price,
		isKnownLayout: isKnownLayout && ! hasPriceElsewhere,
		inStock: isSoldOut ? false : hasButton || undefined,
		hasButton,
		quantity: Number( quantity?.value ) || Number( quantity?.min ) || 1,
		choiceCount: new Set(
			controls
				.map( ( { name } ) => name )
				.filter( ( name ) => name.startsWith( 'attribute_' ) )
		).size,
		requiredFields: [
			...new Map(
				controls
					.filter( isRequired )
					.map( ( control ) => [
						control.name,
						control.labels?.[ 0 ]?.textContent?.trim() || control.name,
					] )
			).values(),
		],
		variations: variationsOf( form, price, shop ),
	};
}
