import { __ } from '@wordpress/i18n';
import type { Board } from '../../evals/runs/scoreboard';
import { comparisonView } from '../../evals/views/scoreboard-view';
import { el, field, fill, row, toElement } from '../dom';

export interface Comparison {
	element: HTMLElement;
	show: ( boards: Board[] ) => void;
}

/** Sets two models, or two versions of the plugin, side by side. */
export function createComparison(): Comparison {
	const sides = [ el( 'select' ), el( 'select' ) ] as const;
	const result = el( 'div' );
	const element = el(
		'div',
		{ className: 'comparison' },
		el( 'h3', {}, __( 'Comparison', 'webmcp-lab' ) ),
		row(
			field( __( 'A (baseline)', 'webmcp-lab' ), sides[ 0 ] ),
			field( __( 'B (candidate)', 'webmcp-lab' ), sides[ 1 ] )
		),
		result
	);
	let known: Board[] = [];

	function compare(): void {
		const [ a, b ] = sides.map( ( { selectedIndex } ) => known[ selectedIndex ] );
		fill( result, a && b && toElement( comparisonView( a, b ) ) );
	}

	element.addEventListener( 'input', compare );
	return {
		element,
		show( boards ) {
			const hadChoice = known.length > 1;
			known = boards;
			element.hidden = boards.length < 2;
			sides.forEach( ( side, index ) => {
				const chosen = hadChoice
					? boards.findIndex( ( { label } ) => label === side.value )
					: -1;
				fill( side, ...boards.map( ( { label } ) => new Option( label, label ) ) );
				side.selectedIndex = chosen < 0 ? index : chosen;
			} );
			compare();
		},
	};
}
