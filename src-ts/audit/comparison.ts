import type { Product, ProductSummary } from '../core/catalog';
import type { ProductField } from '../core/checkout';
import type { GuestPage } from '../guest/page';
import type { Difference } from './outcome';
import type { ProductPage, ShownPrice } from './page-reading';
import type { ShopFacts } from './plan';
import { lettersOf, readableLetters } from './sight';
import type { Trial } from './trial-cart';

export type ToldProduct = Product & {
	fields?: ProductField[];
	buttonText?: string;
	notes?: string;
	details?: { text: string }[];
};

export const asFigure = ( { amounts, looseNumbers }: ShownPrice ): number | number[] | null =>
	amounts.length > 1 ? amounts : ( amounts[ 0 ] ?? looseNumbers[ 0 ] ?? null );

/** A page's range takes in what is sold out, which the tools leave out of theirs. */
function isShown(
	price: number | null,
	{ amounts, looseNumbers }: ShownPrice,
	isRange = false
): boolean {
	if ( price === null ) {
		return ! amounts.length;
	}
	const isWithin =
		isRange &&
		amounts.length > 1 &&
		price >= Math.min( ...amounts ) &&
		price <= Math.max( ...amounts );
	return isWithin || ( amounts.length ? amounts : looseNumbers ).includes( price );
}

const labelOf = ( options: Record< string, string > ): string =>
	Object.values( options ).join( ' / ' );

export function differencesFromPage(
	told: ToldProduct,
	currency: string,
	page: ProductPage,
	shop: ShopFacts
): Difference[] {
	const found: Difference[] = [];
	const hasParts = !! ( told.variations ?? told.children );
	// Shops often show a variable product's price only once a variation is chosen.
	const awaitsChoice =
		! page.price.amounts.length &&
		page.variations.some( ( { price } ) => price.amounts.length );
	if (
		page.isKnownLayout &&
		! told.useProductPage &&
		! awaitsChoice &&
		! isShown( told.price, page.price, hasParts )
	) {
		found.push( { aspect: 'price', tools: told.price, page: asFigure( page.price ) } );
	}
	const { symbol } = page.price;
	const own = shop.symbols[ currency ] ?? currency;
	if ( symbol && ! symbol.includes( own ) && Object.values( shop.symbols ).includes( symbol ) ) {
		found.push( { aspect: 'currency', tools: currency, page: symbol } );
	}
	const inStock = page.variations.length
		? page.variations.some( ( variation ) => variation.inStock )
		: page.inStock;
	if ( inStock === ! told.inStock && ! ( hasParts && inStock && ! page.variations.length ) ) {
		found.push( { aspect: 'stock', tools: told.inStock, page: inStock } );
	}

	for ( const { variationId, options, price, inStock: isStocked } of told.variations ?? [] ) {
		const shown = page.variations.find( ( { id } ) => id === variationId );
		if ( shown && price !== null && ! isShown( price, shown.price ) ) {
			found.push( {
				aspect: 'price',
				part: labelOf( options ),
				tools: price,
				page: asFigure( shown.price ),
			} );
		}
		if ( shown && shown.inStock !== isStocked ) {
			found.push( {
				aspect: 'stock',
				part: labelOf( options ),
				tools: isStocked,
				page: shown.inStock,
			} );
		}
	}

	const required = ( told.fields ?? [] ).filter(
		( field ) => field.required || field.conditional
	);
	const choices = Object.keys( told.variations?.[ 0 ]?.options ?? {} );
	const isHandedOver =
		required.some( ( { type } ) => type === 'unsupported' ) || told.price === null;
	if (
		! isHandedOver &&
		( page.requiredFields.length > required.length || page.choiceCount > choices.length )
	) {
		const names = [ ...choices, ...required.map( ( { name } ) => name ) ];
		found.push( {
			aspect: 'choices',
			tools: names.join( ', ' ) || null,
			page: page.requiredFields.join( ', ' ) || page.choiceCount,
		} );
	}
	return found;
}

/** `isOffered` is whether the tools would add it, and undefined where they leave that to the page. */
export function differencesOfButton(
	told: ToldProduct,
	isOffered: boolean | undefined,
	page: ProductPage,
	shop: ShopFacts
): Difference[] {
	if ( isOffered === ! page.hasButton ) {
		return [ { aspect: 'buyable', tools: isOffered, page: page.hasButton } ];
	}
	const labels = told.buttonText ? [ told.buttonText ] : shop.usualLabels;
	const shown = lettersOf( page.label.slice( 0, 80 ) );
	return page.hasButton && shown && ! labels.map( lettersOf ).includes( shown )
		? [ { aspect: 'label', tools: labels[ 0 ], page: page.label } ]
		: [];
}

/** The first line that the tools give, and that a shopper cannot read on the page. */
export function hiddenText( texts: string[], shown: GuestPage ): Difference[] {
	const served = lettersOf(
		new DOMParser().parseFromString( shown.html, 'text/html' ).body.textContent ?? ''
	);
	let hidden = texts.flatMap( ( text ) => text.split( '\n' ) );
	for ( const width of [ '1280px', '390px' ] ) {
		const seen = hidden.length ? readableLetters( shown.window.document, width ) : '';
		// The tools may join what stands apart on the page, so such a line is looked for word by word.
		const pieces = ( line: string ): string[] =>
			served.includes( lettersOf( line ) ) ? [ line ] : line.split( /\P{L}+/u );
		hidden = hidden.filter( ( line ) =>
			pieces( line ).some( ( piece ) => ! seen.includes( lettersOf( piece ) ) )
		);
	}
	return hidden
		.slice( 0, 1 )
		.map( ( line ) => ( { aspect: 'text', tools: line.trim().slice( 0, 120 ), page: null } ) );
}

/** `listed` is null if the search does not give the product, and undefined if that is not known. */
export function differencesInSearch(
	told: ToldProduct,
	listed: ProductSummary | null | undefined,
	isListed: boolean,
	page: ProductPage
): Difference[] {
	const part = 'search_products';
	if ( listed !== undefined && !! listed !== isListed ) {
		return [ { aspect: 'visibility', part, tools: !! listed, page: isListed } ];
	}
	return listed && listed.price !== told.price
		? [ { aspect: 'price', part, tools: listed.price, page: asFigure( page.price ) } ]
		: [];
}

export function differencesFromCart(
	told: ToldProduct,
	price: number,
	currency: string,
	trial: Trial,
	shown: ShownPrice
): Difference[] {
	if ( 'refusal' in trial ) {
		// With a required field left empty, a refusal is right.
		return told.fields?.some( ( { required } ) => required )
			? []
			: [ { aspect: 'choices', tools: null, cart: trial.refusal } ];
	}
	if ( trial.currency !== currency ) {
		return [ { aspect: 'currency', tools: currency, cart: trial.currency } ];
	}
	return Math.abs( trial.unitPrice - price ) > trial.tolerance
		? [ { aspect: 'price', tools: price, page: asFigure( shown ), cart: trial.unitPrice } ]
		: [];
}
