import type { CartPort, CartState } from '../core/cart';
import type { ToolFailure } from '../core/results';
import { button, el } from '../view/elements';
import { phrase } from '../view/phrase';
import { onReturn } from './shop-events';
import type { Tray } from './tray';

type Change = Pick< CartState, 'changes' | 'couponChanges' > & {
	writeId: string;
	shipping?: string;
	/** The rate that the shop left with this change, and the one that it took. */
	moved?: [ string, string ];
};

/** An agent often changes the cart and then leaves the page, so the next page shows the notice too. */
const CARRY_MS = 15_000;

/** Tells the shopper of the agent's latest change to the cart, for as long as Undo would change something. */
export function showCartChanges(
	{ text, addCard, openMemory }: Tray,
	agentsCart: CartPort,
	shoppersCart: CartPort,
	onShoppersChange: ( listener: () => void ) => void
): void {
	const memory = openMemory< Change & { time: number } >( 'cart-notice' );
	/** The write that the card offers to undo. */
	let offered: string | undefined;
	const forget = (): void => {
		offered = undefined;
		memory.write( undefined );
	};
	const card = addCard( 'notice', forget );

	function show( change: Change, ...more: string[] ): void {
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
			...( change.moved ? [ phrase( text.shippingMoved, ...change.moved ) ] : [] ),
		];
		offered = change.writeId;
		card.show(
			[ ...sentences, ...more ].map( ( sentence ) => el( 'p', {}, sentence ) ),
			button( text.undo, () => offered === change.writeId && undo( change ) )
		);
	}

	async function undo( change: Change ): Promise< void > {
		forget();
		const tell = ( outcome: string ): unknown =>
			offered ?? card.show( [ el( 'p', {}, outcome ) ] );
		try {
			const { incomplete } = await shoppersCart.undo( change.writeId );
			tell( incomplete ? text.undonePartly : text.undone );
		} catch ( error ) {
			if ( ( error as ToolFailure ).result?.code === 'not_restored' ) {
				tell( text.undoTooLate );
			} else if ( ! offered ) {
				show( change, text.undoFailed );
			}
		}
	}

	function hideIfOver( { undoable }: CartState ): void {
		if ( offered && ! undoable.includes( offered ) ) {
			card.hide();
		}
	}
	const recheck = (): unknown =>
		offered && ! document.hidden && shoppersCart.peek().catch( () => {} );
	shoppersCart.onUpdate( hideIfOver );
	onShoppersChange( recheck );
	onReturn( recheck );

	agentsCart.onUpdate( ( state ) => {
		const { cart, changes, couponChanges, shippingChanged, rateLeft, writeId } = state;
		if ( writeId ) {
			const shipping = shippingChanged ? cart.shippingMethod : undefined;
			const moved: Change[ 'moved' ] = rateLeft
				? [ rateLeft, cart.shippingMethod ?? '' ]
				: undefined;
			const change = { changes, couponChanges, shipping, moved, writeId };
			memory.write( { ...change, time: Date.now() } );
			show( change );
		} else {
			hideIfOver( state );
		}
	} );
	const carried = memory.read();
	if ( carried?.writeId && Date.now() - carried.time < CARRY_MS ) {
		show( carried );
		recheck();
	}
}
