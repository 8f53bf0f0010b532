import { __, sprintf } from '@wordpress/i18n';
import type { Choice, Product } from '../../core/catalog';
import { isFailure } from '../../core/results';
import type { Toolbox } from '../../core/toolbox';
import {
	button,
	el,
	field,
	fill,
	form,
	good,
	liveRegion,
	muted,
	panel,
	row,
	warning,
	type Child,
} from '../dom';
import { formatQuote, typedNumber } from '../format';
import { problemText } from '../problems';

function choicesOf( { choices, variations = [] }: Product ): Choice[] {
	return (
		choices ??
		Object.keys( variations[ 0 ]?.options ?? {} ).map( ( name ) => ( {
			name,
			values: [ ...new Set( variations.map( ( { options } ) => options[ name ] ?? '' ) ) ],
		} ) )
	);
}

function addForm( toolbox: Toolbox, product: Product ): HTMLElement {
	const quantity = el( 'input', { inputMode: 'numeric', value: '1' } );
	const pickers = choicesOf( product ).map( ( { name, values } ) =>
		el(
			'select',
			{ name },
			values.length > 1 && new Option( __( 'Choose…', 'webmcp-lab' ), '' ),
			...values.map( ( value ) => new Option( value, value ) )
		)
	);
	const add = (): unknown => {
		const options = pickers
			.filter( ( { value } ) => value )
			.map( ( { name, value } ) => ( { name, value } ) );
		return toolbox.callByHand( 'add_to_cart', {
			productId: product.id,
			quantity: typedNumber( quantity.value ),
			...( options.length && { options } ),
		} );
	};
	return form(
		add,
		row(
			...pickers.map( ( picker ) => field( picker.name, picker ) ),
			field( __( 'Quantity', 'webmcp-lab' ), quantity ),
			el( 'button', { className: 'primary' }, __( 'Add to cart', 'webmcp-lab' ) )
		)
	);
}

function details( toolbox: Toolbox, product: Product, currency: string ): Child[] {
	const variations = ( product.variations ?? [] ).map( ( variation ) =>
		el(
			'li',
			{},
			`${ Object.values( variation.options ).join( ' / ' ) }: ${ formatQuote( variation, currency ) }`,
			! variation.inStock && ` · ${ __( 'Sold out', 'webmcp-lab' ) }`
		)
	);
	const children = product.children?.map( ( { id, name } ) =>
		button( name, () => toolbox.callByHand( 'get_product', { productId: id } ) )
	);
	return [
		el( 'p', { className: 'price' }, formatQuote( product, currency ) ),
		muted( product.description ),
		variations.length > 0 && el( 'ul', {}, ...variations ),
		children ? row( ...children ) : addForm( toolbox, product ),
	];
}

/** The product that was last opened, with its sizes and its add form. */
export function productPanel( toolbox: Toolbox ): HTMLElement {
	const contents = el(
		'div',
		{},
		muted( __( 'Open a product to choose its size and quantity.', 'webmcp-lab' ) )
	);
	const outcome = liveRegion();
	toolbox.onCall( ( { tool, result, byHand } ) => {
		if ( tool !== 'get_product' && tool !== 'add_to_cart' ) {
			return;
		}
		if ( isFailure( result ) ) {
			fill( outcome, warning( problemText( result ) ) );
		} else if ( tool === 'add_to_cart' ) {
			fill(
				outcome,
				good(
					sprintf(
						/* translators: %s: a quantity. */
						__( 'Added %s to the cart.', 'webmcp-lab' ),
						String( result.added )
					)
				)
			);
		} else {
			const product = result.product as Product;
			const heading = el( 'h3', { tabIndex: -1 }, product.name );
			fill( outcome );
			fill( contents, heading, ...details( toolbox, product, String( result.currency ) ) );
			if ( byHand ) {
				heading.focus();
			}
		}
	} );
	return panel( __( 'Product', 'webmcp-lab' ), contents, outcome );
}
