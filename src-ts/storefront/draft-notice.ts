import { button, el } from '../view/elements';
import type { Tray } from './tray';

/** Says that the form was filled, and shows any text that found no field, for the shopper to copy. */
export function draftNotice( {
	text,
	addCard,
}: Tray ): ( leftOut: string[], undo?: () => void ) => void {
	const card = addCard( 'draft' );
	return ( leftOut, undo ) =>
		card.show(
			[
				undo && el( 'p', {}, text.drafted ),
				leftOut.length > 0 && el( 'p', {}, text.unplaced ),
				...leftOut.map( ( value ) => el( 'pre', {}, value ) ),
			],
			undo &&
				button( text.undo, () => {
					undo();
					card.show( [ el( 'p', {}, text.undone ) ] );
				} )
		);
}
