import { __, _n, sprintf } from '@wordpress/i18n';
import type { ProductSummary } from '../../core/catalog';
import { isFailure } from '../../core/results';
import type { Call, Toolbox } from '../../core/toolbox';
import { button, el, fill, liveRegion, muted, row, warning } from '../dom';
import { formatQuote } from '../format';
import { problemText } from '../problems';

function card( toolbox: Toolbox, product: ProductSummary, currency: string ): HTMLElement {
	const label = product.hasOptions
		? __( 'Choose options', 'webmcp-lab' )
		: __( 'View', 'webmcp-lab' );
	const open = button( label, () =>
		toolbox.callByHand( 'get_product', { productId: product.id } )
	);
	open.ariaLabel = `${ label }: ${ product.name }`;
	return el(
		'li',
		{},
		el( 'h3', {}, `${ product.position }. ${ product.name }` ),
		el( 'p', { className: 'price' }, formatQuote( product, currency ) ),
		! product.inStock && muted( __( 'Sold out', 'webmcp-lab' ) ),
		open
	);
}

function pager( toolbox: Toolbox, { args, result }: Call ): HTMLElement {
	const page = Number( String( Object( args ).page ?? 1 ).normalize( 'NFKC' ) );
	const turnTo = ( label: string, to: number ): HTMLElement =>
		button( label, () =>
			toolbox.callByHand( 'search_products', {
				...Object( args ),
				page: to,
			} )
		);
	return row(
		page > 1 && turnTo( __( 'Previous page', 'webmcp-lab' ), page - 1 ),
		Boolean( result.nextPage ) && turnTo( __( 'Next page', 'webmcp-lab' ), page + 1 )
	);
}

/** The latest search's products, whoever searched. */
export function productCards( toolbox: Toolbox ): HTMLElement {
	const summary = liveRegion();
	const contents = el( 'div' );
	fill( summary, muted( __( 'Search with no conditions to see everything.', 'webmcp-lab' ) ) );
	toolbox.onCall( ( call ) => {
		const { tool, result } = call;
		if ( tool !== 'search_products' ) {
			return;
		}
		if ( isFailure( result ) || ! Object( result.products ).length ) {
			fill( summary, warning( problemText( result ) ) );
			fill( contents );
			return;
		}
		const total = Number( result.total );
		const cards = ( result.products as ProductSummary[] ).map( ( product ) =>
			card( toolbox, product, String( result.currency ) )
		);
		fill(
			summary,
			muted(
				sprintf(
					/* translators: %d: a number of products. */
					_n( '%d product', '%d products', total, 'webmcp-lab' ),
					total
				)
			)
		);
		fill( contents, el( 'ul', { className: 'cards' }, ...cards ), pager( toolbox, call ) );
	} );
	return el( 'div', {}, summary, contents );
}
