import type { LeftOut, OnFilled } from '../core/contact';
import { button, el } from '../view/elements';
import { phrase } from '../view/phrase';
import type { Tray } from './tray';

/** Says that the form was filled, and shows any text that is not in it, for the shopper to copy. */
export function draftNotice( { text, addCard }: Tray ): OnFilled {
	let isShown = false;
	const card = addCard( 'draft', () => ( isShown = false ) );
	const quoted = ( heading: string, values: string[] ): HTMLElement[] =>
		values.length
			? [ el( 'p', {}, heading ), ...values.map( ( value ) => el( 'pre', {}, value ) ) ]
			: [];
	const listed = ( leftOut: LeftOut[] ): HTMLElement[] => [
		...quoted(
			text.unplaced,
			leftOut.flatMap( ( part ) =>
				part.maxLength === undefined && ! part.mayHaveField ? [ part.text ] : []
			)
		),
		...quoted(
			text.notEntered,
			leftOut.flatMap( ( part ) => ( part.mayHaveField ? [ part.text ] : [] ) )
		),
		...leftOut.flatMap( ( part ) =>
			part.maxLength === undefined
				? []
				: quoted( phrase( text.tooLong, part.maxLength ), [ part.text ] )
		),
	];

	return ( leftOut, entered ) => {
		isShown = true;
		card.show(
			[ entered && el( 'p', {}, text.drafted ), ...listed( leftOut ) ],
			entered &&
				button( text.undo, () =>
					card.show( [
						el( 'p', {}, text.undone ),
						...quoted( text.earlierText, entered.undo() ),
					] )
				)
		);
		// What was left out or displaced is kept, as the form may come back with an error.
		entered?.onGone( ( displaced ) => {
			const kept = [ ...listed( leftOut ), ...quoted( text.earlierText, displaced ) ];
			return isShown && kept.length ? card.show( kept ) : card.hide();
		} );
	};
}
