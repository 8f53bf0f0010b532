import type { CartPort, CartState, LineChange } from '../core/cart';
import { button, el } from '../view/elements';
import { phrase } from '../view/phrase';
import type { Tray } from './tray';

type Change = Pick< CartState, 'changes' | 'couponChange' >;

/** An agent often changes the cart and then leaves the page, so the next page shows the notice too. */
const CARRY_MS = 15_000;

/** Takes back the agent's difference, and so keeps whatever the shopper has added since. */
async function undoLine( cart: CartPort, { key, from, to }: LineChange ): Promise< unknown > {
	const line = ( await cart.peek() ).cart.items.find( ( item ) => item.key === key );
	if ( line ) {
		return cart.setQuantity( key, Math.max( 0, line.quantity + from - to ) );
	}
	return to ? undefined : cart.restore( key );
}

async function undo(
	cart: CartPort,
	{ changes: [ line ], couponChange }: Change
): Promise< unknown > {
	if ( couponChange ) {
		return ( couponChange.applied ? cart.removeCoupon : cart.applyCoupon )( couponChange.code );
	}
	// Further lines, such as a gift, follow from the first.
	return line && undoLine( cart, line );
}

/** Tells the shopper of the agent's latest change to the cart, with Undo. */
export function showCartChanges(
	{ text, addCard, openMemory }: Tray,
	agentsCart: CartPort,
	shoppersCart: CartPort
): void {
	const memory = openMemory< Change & { time: number } >( 'cart-notice' );
	const card = addCard( 'notice', () => memory.write( undefined ) );

	function show( change: Change ): void {
		const { changes, couponChange: coupon } = change;
		const sentences = [
			coupon &&
				phrase( coupon.applied ? text.couponApplied : text.couponRemoved, coupon.code ),
			...changes.map( ( { name, from, to } ) =>
				phrase( to > from ? text.added : text.removed, name, Math.abs( to - from ) )
			),
		];
		let used = false;
		const onUndo = async (): Promise< void > => {
			if ( ! used ) {
				used = true;
				memory.write( undefined );
				const outcome = await undo( shoppersCart, change ).then(
					() => text.undone,
					() => text.undoFailed
				);
				card.show( [ el( 'p', {}, outcome ) ] );
			}
		};
		card.show(
			sentences.map( ( sentence ) => sentence && el( 'p', {}, sentence ) ),
			button( text.undo, onUndo )
		);
	}

	agentsCart.onUpdate( ( { changes, couponChange } ) => {
		if ( changes.length || couponChange ) {
			memory.write( { changes, couponChange, time: Date.now() } );
			show( { changes, couponChange } );
		}
	} );
	const carried = memory.read();
	if ( carried && Date.now() - carried.time < CARRY_MS ) {
		show( carried );
	}
}
