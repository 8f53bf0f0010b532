import { createCartApi } from '../adapters/cart/cart-api';
import { createPages } from '../adapters/pages';
import { createRest } from '../adapters/rest';
import type { Cart } from '../core/cart';
import type { ProductSummary } from '../core/catalog';
import type { Result } from '../core/results';
import { createToolbox } from '../core/toolbox';
import { SHOP_TOOLS } from '../tools';
import {
	asFigure,
	differencesFromCart,
	differencesFromPage,
	differencesInSearch,
	type ToldProduct,
} from './comparison';
import { outcomeOf, type Outcome } from './outcome';
import { readProductPage, type ProductPage } from './page-reading';
import type { Entry, ShopFacts } from './plan';
import { createTrialCart, type Trial } from './trial-cart';

type Purchase = NonNullable< Outcome[ 'purchase' ] >;

/** One guest, who makes one request at a time. */
export interface Checker {
	checkProduct: ( entry: Entry ) => Promise< Outcome >;
	/** Fills the cart through the tools, and previews it. */
	preview: (
		purchase: Purchase
	) => Promise< { total: number; pageMayShow?: number; url: string } >;
	end: () => Promise< void >;
}

const PAGE_WAIT_MS = 60_000;
const MOST_LISTED = 20;

export function createChecker( send: typeof fetch, shop: ShopFacts ): Checker {
	const pages = createPages( shop, send );
	const cart = createTrialCart( send, shop );
	const toolbox = createToolbox( {
		ask: pages.ask,
		catalog: true,
		cart: createCartApi( createRest( shop, send ), pages, {
			read: () => undefined,
			write: () => true,
		} ),
		page: { address: () => '', openProduct: () => undefined },
	} );
	toolbox.offer( SHOP_TOOLS );

	async function call( tool: string, args: object ): Promise< Result > {
		const result = await toolbox.callByHand( tool, args );
		if ( result.status === 'unavailable' || result.code === 'coming_soon' ) {
			throw new Error( `${ tool }: ${ result.error }` );
		}
		return result;
	}

	async function findInSearch( {
		id,
		name,
	}: ToldProduct ): Promise< ProductSummary | null | undefined > {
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

	async function compare(
		entry: Entry,
		told: ToldProduct,
		currency: string,
		page: ProductPage
	): Promise< Outcome > {
		const differences = [
			...differencesFromPage( told, currency, page, shop ),
			...differencesInSearch( told, await findInSearch( told ), entry.isListed, page ),
		];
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
		pages.addresses[ entry.url ] = entry.url;
		const result = await call( 'get_product', { url: entry.url } );
		if ( result.code === 'use_product_page' ) {
			return { status: 'left_to_page', prices: {}, differences: [] };
		}
		const response = await send( entry.url, {
			cache: 'no-store',
			signal: AbortSignal.timeout( PAGE_WAIT_MS ),
		} );
		const page = response.ok
			? readProductPage( await response.text(), entry.id, shop )
			: undefined;
		const told = result.product as ToldProduct | undefined;
		if ( told && page ) {
			return compare( entry, told, String( result.currency ), page );
		}
		const isWithheld =
			! page && ( response.redirected || [ 401, 404, 410 ].includes( response.status ) );
		if ( ! page && ! isWithheld ) {
			return outcomeOf(
				{ tools: told?.price },
				[],
				response.ok ? 'unknown_layout' : `HTTP ${ response.status }`
			);
		}
		return outcomeOf(
			{},
			told || page ? [ { aspect: 'visibility', tools: !! told, page: !! page } ] : []
		);
	}

	return {
		checkProduct: ( entry ) =>
			checkProduct( entry ).catch( ( error: Error ) => outcomeOf( {}, [], error.message ) ),
		async preview( purchase ) {
			const added = await call( 'add_to_cart', purchase );
			const preview = added.error ? added : await call( 'prepare_checkout', {} );
			if ( preview.error ) {
				throw new Error( String( preview.error ) );
			}
			return {
				total: ( preview.cart as Cart ).totals.total ?? 0,
				pageMayShow: preview.pageMayShow as number | undefined,
				url: String( preview.checkoutUrl ),
			};
		},
		end: cart.end,
	};
}
