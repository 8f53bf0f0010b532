import { createCartApi } from '../adapters/cart/cart-api';
import { createPages } from '../adapters/pages';
import { createRest } from '../adapters/rest';
import type { Cart } from '../core/cart';
import type { ProductSummary } from '../core/catalog';
import { pause } from '../core/pause';
import type { Result } from '../core/results';
import { createToolbox } from '../core/toolbox';
import { SHOP_TOOLS } from '../tools';
import { readCheckoutTotal } from './checkout-reading';
import {
	asFigure,
	differencesFromCart,
	differencesFromPage,
	differencesInSearch,
	differencesOfButton,
	hiddenText,
	type ToldProduct,
} from './comparison';
import { outcomeOf, type Difference, type Outcome } from './outcome';
import { readProductPage, type ProductPage } from './page-reading';
import type { Entry, ShopFacts } from './plan';
import { createTrialCart, type Trial } from './trial-cart';
import type { Visitor } from './visitor';

type Purchase = NonNullable< Outcome[ 'purchase' ] >;

/** One guest, who does one thing at a time. Neither method rejects. */
export interface Checker {
	checkProduct: ( entry: Entry ) => Promise< Outcome >;
	/** Fills the cart through the tools, and compares the preview with the checkout page. */
	checkCheckout: ( purchase: Purchase ) => Promise< Outcome >;
}

/** A difference counts only if it is still there after this long, as a page may fade in. */
const SECOND_LOOK_MS = 1200;
const MOST_TEXT_PAGES = 5;
const MOST_LISTED = 20;

const notChecked = ( error: unknown ): Outcome =>
	outcomeOf( {}, [], String( Object( error ).message ) );

export function createChecker( { looking, buying }: Visitor, shop: ShopFacts ): Checker {
	const pages = createPages( shop, looking.fetch );
	const cart = createTrialCart( buying.fetch, shop );
	const toolbox = createToolbox( {
		ask: pages.ask,
		catalog: true,
		cart: createCartApi( createRest( shop, buying.fetch ), pages, {
			read: () => undefined,
			write: () => true,
		} ),
		page: { address: () => '', openProduct: () => undefined },
	} );
	toolbox.offer( SHOP_TOOLS );

	async function call( tool: string, args: object ): Promise< Result > {
		const result = await toolbox.callByHand( tool, args );
		if (
			result.code === 'coming_soon' ||
			( tool === 'search_products' && result.code === 'restricted' )
		) {
			throw new Error( 'closed' );
		}
		if ( result.status === 'unavailable' ) {
			throw new Error( `${ tool }: ${ result.error }` );
		}
		return result;
	}

	async function findInSearch( {
		id,
		name,
	}: Pick< Entry, 'id' | 'name' > ): Promise< ProductSummary | null | undefined > {
		const found = await call( 'search_products', {
			keyword: [ ...name ].slice( 0, 200 ).join( '' ),
			sort: 'relevance',
			limit: MOST_LISTED,
		} );
		const listed = ( found.products as ProductSummary[] | undefined )?.find(
			( product ) => product.id === id
		);
		return listed ?? ( Number( found.total ) <= MOST_LISTED ? null : undefined );
	}

	/** A shop may show one currency and charge another. That is no fault if the preview says so, with this price. */
	async function isPreviewedAsCharged( purchase: Purchase, trial: Trial ): Promise< boolean > {
		if ( 'refusal' in trial || ( await call( 'add_to_cart', purchase ) ).error ) {
			return false;
		}
		const previewed = ( await call( 'prepare_checkout', {} ).finally( cart.empty ) ).cart as
			Cart | undefined;
		return (
			!! previewed?.notices?.some( ( { code } ) => code === 'charged_in_other_currency' ) &&
			Math.abs( Number( previewed.totals.subtotal ) / purchase.quantity - trial.unitPrice ) <=
				trial.tolerance
		);
	}

	/** The description, notes and tabs, for as long as the result's pages have any. */
	async function textsOf( result: Result, page = 1 ): Promise< string[] > {
		const { id, description, notes, details = [] } = ( result.product ?? {} ) as ToldProduct;
		const texts = [ description, notes ?? '', ...details.map( ( { text } ) => text ) ].filter(
			Boolean
		);
		const goesOn =
			result.nextPage &&
			page < MOST_TEXT_PAGES &&
			( texts.length || /details/.test( String( result.more ) ) );
		return goesOn
			? [
					...texts,
					...( await textsOf(
						await call( 'get_product', { productId: id, page: page + 1 } ),
						page + 1
					) ),
				]
			: texts;
	}

	async function compareWithCart(
		entry: Entry,
		told: ToldProduct,
		currency: string,
		page: ProductPage,
		differences: Difference[]
	): Promise< Outcome > {
		const prices: Outcome[ 'prices' ] = {
			tools: told.price,
			page: page.isKnownLayout ? asFigure( page.price ) : undefined,
		};
		const problem = page.isKnownLayout && ! told.useProductPage ? undefined : 'unknown_layout';

		const offers = told.variations?.filter(
			( { inStock, price } ) => inStock && price !== null
		) ?? [ { ...told, variationId: undefined } ];
		const offer = offers.find( ( { price } ) => price === told.price ) ?? offers[ 0 ];
		if (
			! page.hasButton ||
			! offer?.inStock ||
			offer.price === null ||
			told.children ||
			told.externalUrl
		) {
			return outcomeOf( prices, differences, problem );
		}
		const variation = page.variations.find( ( { id } ) => id === offer.variationId );
		const trial = await cart.charge( {
			id: offer.variationId ?? told.id,
			quantity: page.quantity,
			variation: variation?.attributes,
		} );
		const purchase = {
			productId: told.id,
			variationId: offer.variationId,
			quantity: page.quantity,
		};
		const fromCart = differencesFromCart(
			told,
			offer.price,
			currency,
			trial,
			variation?.price ?? page.price
		);
		// Without the page's data, a variation with an "any" cannot be named in full.
		const isUnnamed = 'refusal' in trial && offer.variationId && ! variation;
		if (
			fromCart.length &&
			! isUnnamed &&
			! ( await isPreviewedAsCharged( purchase, trial ) )
		) {
			differences.push( ...fromCart );
		}
		const isPlain =
			'unitPrice' in trial &&
			! told.fields?.some( ( { required } ) => required ) &&
			! variation?.attributes.length;
		return {
			...outcomeOf(
				{ ...prices, cart: 'unitPrice' in trial ? trial.unitPrice : undefined },
				differences,
				problem
			),
			purchase: isPlain && entry.isListed ? purchase : undefined,
		};
	}

	async function checkProduct( entry: Entry ): Promise< Outcome > {
		pages.addresses[ entry.url ] = pages.addresses[ entry.id ] = entry.url;
		pages.passes.clear();
		const result = await call( 'get_product', { url: entry.url } );
		if ( result.code === 'use_product_page' ) {
			return { status: 'left_to_page', prices: {}, differences: [] };
		}
		const told = result.product as ToldProduct | undefined;
		const currency = String( result.currency );
		const isOffered =
			told?.children || result.hint
				? undefined
				: !! told?.externalUrl || pages.passes.has( entry.id );
		const texts = await textsOf( result );
		let listed: ProductSummary | null | undefined;

		async function look(
			meanwhile: () => Promise< unknown >
		): Promise< [ Difference[], ProductPage? ] > {
			const shown = await looking.show( entry.url );
			try {
				await meanwhile();
				const { ok, redirected, status } = shown.response;
				const page = ok ? await readProductPage( shown, entry.id, shop ) : undefined;
				// A gate asks something, or leads somewhere. A bare page is only broken.
				const isGate =
					ok && ! told && shown.window.document.querySelector( 'form, button, a[href]' );
				if (
					! page &&
					! isGate &&
					! redirected &&
					! shown.leftFor &&
					! [ 401, 403, 404, 410 ].includes( status )
				) {
					throw new Error( ok ? 'unknown_layout' : `HTTP ${ status }` );
				}
				if ( ! told || ! page || page.isCovered ) {
					const isShown =
						!! page &&
						! page.isCovered &&
						( page.hasButton || page.price.amounts.length > 0 );
					return [
						told || isShown
							? [ { aspect: 'visibility', tools: !! told, page: isShown } ]
							: [],
					];
				}
				const found = differencesFromPage( told, currency, page, shop );
				const ofButton = found.some( ( { aspect } ) => aspect === 'stock' )
					? []
					: differencesOfButton( told, isOffered, page, shop );
				return [ [ ...found, ...ofButton, ...hiddenText( texts, shown ) ], page ];
			} finally {
				shown.close();
			}
		}

		const first = await look( async () => ( listed = await findInSearch( told ?? entry ) ) );
		const [ differences, page ] = first[ 0 ].length
			? await look( () => pause( SECOND_LOOK_MS ) )
			: first;
		return told && page
			? compareWithCart( entry, told, currency, page, [
					...differences,
					...differencesInSearch( told, listed, entry.isListed, page ),
				] )
			: outcomeOf( { tools: told?.price }, differences );
	}

	async function checkCheckout( purchase: Purchase ): Promise< Outcome > {
		const added = await call( 'add_to_cart', purchase );
		const preview = added.error ? added : await call( 'prepare_checkout', {} );
		if ( preview.error ) {
			throw new Error( String( preview.error ) );
		}
		const tools = ( preview.cart as Cart ).totals.total ?? 0;
		const shown = await buying.show( String( preview.checkoutUrl ) );
		const page = await readCheckoutTotal( shown.window.document, shop ).finally( shown.close );
		// The Checkout block may show its payment method's fee only once the order is placed.
		const differs = page !== undefined && page !== tools && page !== preview.pageMayShow;
		return outcomeOf(
			{ tools, page },
			differs ? [ { aspect: 'total', tools, page } ] : [],
			page === undefined ? 'unknown_layout' : undefined
		);
	}

	return {
		checkProduct: ( entry ) => checkProduct( entry ).catch( notChecked ),
		checkCheckout: ( purchase ) => checkCheckout( purchase ).catch( notChecked ),
	};
}
