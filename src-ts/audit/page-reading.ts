import type { GuestPage } from '../guest/page';
import type { ShopFacts } from './plan';
import { coverOf, isSeen, uncover } from './sight';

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
	/** The value of each of the form's lists. */
	choices: Record< string, string >;
}

export interface ProductPage {
	price: ShownPrice;
	/** False if neither a price nor WooCommerce's usual layout was found. */
	isKnownLayout: boolean;
	inStock?: boolean;
	/** Whether the button can be pressed, with a variation chosen. */
	hasButton: boolean;
	label: string;
	/** Whether something that cannot be closed stands in front of the product. */
	isCovered: boolean;
	quantity: number;
	choiceCount: number;
	requiredFields: string[];
	variations: PageVariation[];
}

const ELSEWHERE =
	'.related, .upsells, .products, .wc-block-product, .wp-block-post, .widget, aside, footer, nav, template';
const PRICE = '.price, .wc-block-components-product-price';
const NOT_THE_PRICE = 'del, s, .screen-reader-text, .woocommerce-price-suffix';
const BUTTON =
	'.single_add_to_cart_button, form :is(button, [type=submit])[name=add-to-cart], form.wc-block-add-to-cart-with-options [type=submit]';
const NUMBER = /\d+(?:[.,'’\u00A0\u202F ]\d{3}(?!\d))*(?:[.,]\d+)?/g;

export function numbersIn( text: string, { decimalSeparator }: ShopFacts ): number[] {
	return ( text.normalize( 'NFKC' ).match( NUMBER ) ?? [] ).map( ( written ) => {
		const [ whole = '', fraction = '' ] = written.split( decimalSeparator || '.' );
		return Number( `${ whole.replace( /\D/g, '' ) }.${ fraction }` );
	} );
}

function priceIn( box: Element | undefined, shop: ShopFacts ): ShownPrice {
	const copy = ( box?.cloneNode( true ) as Element | undefined ) ?? document.createElement( 'p' );
	const originals = [ ...( box?.querySelectorAll( '*' ) ?? [] ) ];
	copy.querySelectorAll( '*' ).forEach( ( part, index ) => {
		// A variation's price is read from the form's data too, which is not drawn.
		if (
			part.matches( NOT_THE_PRICE ) ||
			( box?.ownerDocument.defaultView && ! isSeen( originals[ index ] as Element ) )
		) {
			part.remove();
		}
	} );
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
			choices: attributes,
			price: html
				? priceIn( new DOMParser().parseFromString( html, 'text/html' ).body, shop )
				: parentPrice,
			attributes: Object.entries< string >( attributes ).flatMap( ( [ attribute, value ] ) =>
				value ? [] : { attribute, value: firstValue( attribute ) }
			),
		} )
	);
}

/** Chooses the first variation that is in stock. Some pages show their button, and rewrite a price, only then. */
async function choose(
	form: HTMLFormElement,
	variations: PageVariation[],
	shown: GuestPage,
	shop: ShopFacts
): Promise< void > {
	const variation = variations.find( ( { inStock } ) => inStock );
	for ( const list of form.querySelectorAll< HTMLSelectElement >( 'select[name^=attribute_]' ) ) {
		list.value = variation?.choices[ list.name ] || ( list.options[ 1 ]?.value ?? '' );
		list.dispatchEvent( new Event( 'change', { bubbles: true } ) );
	}
	await shown.settle();
	const box = form.querySelector( '.woocommerce-variation-price .price' );
	if (
		variation &&
		box &&
		isSeen( box ) &&
		form.querySelector< HTMLInputElement >( '[name=variation_id]' )?.value ===
			String( variation.id )
	) {
		variation.price = priceIn( box, shop );
	}
}

/** Undefined if this is not the product's page, as after a redirect to a login form. */
export async function readProductPage(
	shown: GuestPage,
	id: number,
	shop: ShopFacts
): Promise< ProductPage | undefined > {
	await shown.settle();
	const page = shown.window.document;
	if ( shown.leftFor || ! page.querySelector( `body.postid-${ id }, #product-${ id }` ) ) {
		return undefined;
	}
	const own = < Found extends Element >( selector: string ): Found[] =>
		[ ...page.querySelectorAll< Found >( selector ) ].filter(
			( element ) => ! element.closest( ELSEWHERE )
		);
	const boxes = own( PRICE ).filter( ( element ) => ! element.closest( 'form' ) );
	const title = own( 'h1, .product_title' ).findLast( isSeen ) ?? boxes.find( isSeen );
	await ( title && uncover( title, shown.settle ) );
	const box = boxes[ 0 ];
	const price = priceIn( boxes.find( isSeen ), shop );
	const form = own< HTMLFormElement >( 'form.cart, form.wc-block-add-to-cart-with-options' )[ 0 ];
	const buttons = own< HTMLInputElement >( BUTTON );
	const labelled = buttons.find( isSeen ) ?? buttons[ 0 ];
	const label =
		( labelled?.matches( 'input' ) ? labelled.value : labelled?.innerText.trim() ) ?? '';
	const isSoldOut = own( '.stock.out-of-stock' ).some(
		( element ) => ! element.closest( 'table' ) && isSeen( element )
	);
	const variations = variationsOf( form, price, shop );
	const hasChoices = !! form?.querySelector( '[name^=attribute_]' );
	await ( form && hasChoices && choose( form, variations, shown, shop ) );
	const hasButton = own( BUTTON ).some(
		( button ) =>
			isSeen( button ) &&
			! coverOf( button ) &&
			( hasChoices || ! button.matches( ':disabled' ) )
	);
	const controls = [
		...( form?.querySelectorAll< HTMLInputElement >( 'input, select, textarea' ) ?? [] ),
	];
	const isRequired = ( control: HTMLInputElement ): boolean =>
		control.matches( ':is([required], [aria-required=true]):not(:disabled, [type=hidden])' ) &&
		! /^(attribute_|quantity)/.test( control.name );
	const quantity = controls.find( ( { name } ) => name === 'quantity' );
	const isKnownLayout =
		!! box ||
		own(
			'.summary .product_title, .entry-summary .product_title, [data-is-descendent-of-single-product-template], .wp-block-add-to-cart-form'
		).length > 0;
	const hasPriceElsewhere =
		! box &&
		own( 'main .amount, .summary .amount' ).some(
			( element ) => ! element.closest( 'form' ) && isSeen( element )
		);

	return {
		price,
		isKnownLayout: isKnownLayout && ! hasPriceElsewhere,
		inStock: isSoldOut ? false : hasButton || undefined,
		hasButton,
		label,
		isCovered: !! title && !! coverOf( title ),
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
		variations,
	};
}
