import type { CartPort, CartState } from '../core/cart';
import { button, el } from '../view/elements';
import { phrase } from '../view/phrase';
import type { Tray } from './tray';

type Change = Pick< CartState, 'changes' | 'couponChanges' > & {
	writeId: string;
	shipping?: string;
};

/** An agent often changes the cart and then leaves the page, so the next page shows the notice too. */
const CARRY_MS = 15_000;

/** Tells the shopper of the agent's latest change to the cart, with Undo. */
export function showCartChanges(
	{ text, addCard, openMemory }: Tray,
	agentsCart: CartPort,
	shoppersCart: CartPort
): void {
	const memory = openMemory< Change & { time: number } >( 'cart-notice' );
	const card = addCard( 'notice', () => memory.write( undefined ) );

	function show( change: Change ): void {
		const sentences = [
			...( change.shipping ? [ phrase( text.shippingChosen, change.shipping ) ] : [] ),
			...change.couponChanges.map( ( { code, applied } ) =>
				phrase( applied ? text.couponApplied : text.couponRemoved, code )
			),
			...change.changes.map( ( { name, options, from, to } ) =>
				phrase(
					to > from ? text.added : text.removed,
					options?.length ? `${ name } (${ options.join( ', ' ) })` : name,
					Number( Math.abs( to - from ).toFixed( 6 ) )
				)
			),
		];
		let used = false;
		const onUndo = async (): Promise< void > => {
			if ( ! used ) {
				used = true;
				memory.write( undefined );
				const outcome = await shoppersCart.undo( change.writeId ).then(
					( { incomplete } ) => ( incomplete ? text.undonePartly : text.undone ),
					() => text.undoFailed
				);
				card.show( [ el( 'p', {}, outcome ) ] );
			}
		};
		card.show(
			sentences.map( ( sentence ) => el( 'p', {}, sentence ) ),
			button( text.undo, onUndo )
		);
	}

	agentsCart.onUpdate( ( { cart, changes, couponChanges, shippingChanged, writeId } ) => {
		if ( writeId ) {
			const shipping = shippingChanged ? cart.shippingMethod : undefined;
			const change = { changes, couponChanges, shipping, writeId };
			memory.write( { ...change, time: Date.now() } );
			show( change );
		}
	} );
	const carried = memory.read();
	if ( carried?.writeId && Date.now() - carried.time < CARRY_MS ) {
		show( carried );
	}
}
