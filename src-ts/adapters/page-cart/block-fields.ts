export const DATA_STORE = 'wc/store/cart';
/** It is looked for each time, as the page's scripts may come after this one. */
export const wpData = (): ReturnType< typeof Reflect.get > => Reflect.get( window, 'wp' )?.data;
const LINES = '.wc-block-cart-items';

/** A field sends what it holds 400 ms after that has changed, whether the shopper changed it or the cart did. */
const SENDING_MS = 480;

/** A typed number waits this much longer. */
const TYPING_MS = 600;

/** The timers of a hidden tab, or of a busy device, are late. */
const LATEST_ECHO_MS = 5000;

type Quantities = Record< string, number >;

export interface BlockFields {
	/** By line, what the blocks' cart holds. Only the Cart block and an older Mini-Cart tell. */
	held: () => Quantities | undefined;
	/** Whether the shopper has changed a field, which has not sent that yet. */
	isTouched: () => boolean;
	noteSent: () => void;
	/** Whether a field would ignore a new cart, and send its own quantity back. */
	isSending: () => boolean;
	/** Whether the shopper's last change was a number that they typed, and not a step up or down. */
	isTyped: () => boolean;
	/** Begins to note each quantity that the blocks are given, whoever changed it. An older Mini-Cart loads late. */
	watch: () => void;
	/** Whether a field sends this only because it was given it. */
	isEcho: ( key: string, quantity: number ) => boolean;
}

/** What the quantity fields of the Cart block and the Mini-Cart are about to do. */
export function watchBlockFields(): BlockFields {
	const exist = (): boolean =>
		Boolean( wpData() && document.querySelector( `${ LINES } input` ) );

	// The shopper may have been at a field just before this script came.
	let touchedAt = navigator.userActivation?.isActive ? Date.now() : 0;
	let givenAt = 0;
	let given: string[] = [];
	let held: Quantities | undefined;
	let isTyped = false;
	let isSent = false;

	for ( const name of [ 'click', 'keydown', 'input' ] ) {
		const note = ( { target }: Event ): void => {
			isTyped = name === 'input' || ( isTyped && name !== 'click' );
			if ( ( target as Element ).closest?.( LINES ) ) {
				touchedAt = Math.max(
					touchedAt,
					Date.now() + ( name === 'input' ? TYPING_MS : 0 )
				);
				given = [];
				isSent = false;
			}
		};
		document.addEventListener( name, note, true );
	}

	const isRecent = ( time: number ): boolean => Date.now() - time < SENDING_MS && exist();

	/** The rows are in the cart's order. */
	const isLate = (): boolean =>
		! isSent &&
		Date.now() - touchedAt < LATEST_ECHO_MS &&
		exist() &&
		Object.values( held ?? {} ).some( ( quantity, row ) => {
			const field = document
				.querySelectorAll( `${ LINES }__row` )
				[ row ]?.querySelector( 'input' );
			return field && Number( field.value ) !== quantity;
		} );

	function noteGiven(): void {
		const data = wpData();
		const items: { key: string; quantity: number }[] | undefined = data
			?.select( DATA_STORE )
			?.getCartData().items;
		const lines =
			items && Object.fromEntries( items.map( ( { key, quantity } ) => [ key, quantity ] ) );
		const changed = Object.entries( lines ?? {} )
			.filter( ( [ key, quantity ] ) => held?.[ key ] !== quantity )
			.map( String );
		if ( lines && ! held ) {
			data.subscribe( noteGiven, DATA_STORE );
		} else if ( changed.length ) {
			given = [ ...( Date.now() - givenAt < LATEST_ECHO_MS ? given : [] ), ...changed ];
			givenAt = Date.now();
		}
		held = lines;
	}

	noteGiven();
	return {
		isTouched: () => isRecent( touchedAt ) || isLate(),
		noteSent: () => void ( isSent = true ),
		isSending: () => isRecent( Math.max( touchedAt, givenAt ) ) || isLate(),
		isTyped: () => isTyped,
		watch: noteGiven,
		held: () => held,
		isEcho: ( key, quantity ) =>
			Date.now() - givenAt < LATEST_ECHO_MS && given.includes( String( [ key, quantity ] ) ),
	};
}
