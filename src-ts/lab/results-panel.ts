import { __ } from '@wordpress/i18n';
import type { ProductSummary } from '../core/catalog';
import type { PostSummary } from '../core/posts';
import { isFailure, type Result } from '../core/results';
import type { Toolbox } from '../core/toolbox';
import { el, fill, muted, panel, warning } from './dom';
import { formatQuote } from './format';
import { problemText } from './problems';

const entry = ( id: number, title: string, detail: string ): HTMLElement =>
	el(
		'li',
		{},
		el( 'strong', {}, title ),
		' ',
		el( 'code', {}, `id ${ id }` ),
		el( 'small', {}, detail )
	);

function resultList( result: Result ): HTMLElement {
	if ( isFailure( result ) || ! Object( result.products ?? result.posts ).length ) {
		return warning( problemText( result ) );
	}
	const { posts = [], products = [] } = result as {
		posts?: PostSummary[];
		products?: ProductSummary[];
	};
	const priceOf = ( product: ProductSummary ): string =>
		formatQuote( product, String( result.currency ) ) +
		( product.inStock ? '' : ` · ${ __( 'Sold out', 'webmcp-lab' ) }` );
	return el(
		'ol',
		{ className: 'results', start: products[ 0 ]?.position ?? 1 },
		...posts.map( ( post ) => entry( post.id, post.title, post.excerpt ) ),
		...products.map( ( product ) => entry( product.id, product.name, priceOf( product ) ) )
	);
}

/** What the latest search gave the agent. */
export function resultsPanel( toolbox: Toolbox ): HTMLElement {
	const contents = el( 'div', {}, muted( __( 'No search yet.', 'webmcp-lab' ) ) );
	toolbox.onCall( ( { tool, result } ) => {
		if ( tool === 'search_posts' || tool === 'search_products' ) {
			fill( contents, resultList( result ) );
		}
	} );
	return panel( __( 'Search results', 'webmcp-lab' ), contents );
}
