import { __ } from '@wordpress/i18n';
import type { Toolbox } from '../../core/toolbox';
import { el, field, form, row } from '../dom';
import { typedNumber } from '../format';

/** The filters. They also show the conditions of an agent's search. */
export function searchForm( toolbox: Toolbox ): HTMLElement {
	const inputs = {
		keyword: el( 'input', { type: 'search' } ),
		color: el( 'input' ),
		minPrice: el( 'input', { inputMode: 'decimal' } ),
		maxPrice: el( 'input', { inputMode: 'decimal' } ),
	};
	toolbox.onCall( ( { tool, args, byHand } ) => {
		if ( tool === 'search_products' && ! byHand ) {
			for ( const [ name, input ] of Object.entries( inputs ) ) {
				input.value = String( Object( args )[ name ] ?? '' );
			}
		}
	} );
	const search = (): unknown =>
		toolbox.callByHand(
			'search_products',
			Object.fromEntries(
				Object.entries( inputs )
					.map( ( [ name, input ] ) => [
						name,
						input.inputMode ? typedNumber( input.value ) : input.value.trim(),
					] )
					.filter( ( [ , value ] ) => value !== '' )
			)
		);
	return form(
		search,
		row(
			field( __( 'Keyword', 'webmcp-lab' ), inputs.keyword ),
			field( __( 'Color', 'webmcp-lab' ), inputs.color ),
			field( __( 'Min price', 'webmcp-lab' ), inputs.minPrice ),
			field( __( 'Max price', 'webmcp-lab' ), inputs.maxPrice ),
			el( 'button', { className: 'primary' }, __( 'Search', 'webmcp-lab' ) )
		)
	);
}
