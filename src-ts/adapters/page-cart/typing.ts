type Field = HTMLInputElement | HTMLTextAreaElement;

const TYPED_FIELDS =
	'input:is([type=text],[type=number],[type=email],[type=tel],[type=date]),textarea';

/**
 * For a part of the page that is about to be replaced. Returns the function that puts what the shopper had typed by
 * then, and their place, into the new part.
 *
 * @param part     Holds both the old fields and the new.
 * @param isAdding Whether a quantity has grown by an add, which then counts on top of the one typed.
 */
export function keepTyping( part: Element, isAdding: boolean ): () => void {
	const fields = (): Field[] => [ ...part.querySelectorAll< Field >( TYPED_FIELDS ) ];
	const old = fields();
	let focused = part.ownerDocument.activeElement;
	const noteFocus = ( { target }: Event ): unknown => ( focused = target as Element );
	document.addEventListener( 'focusin', noteFocus );

	return () => {
		document.removeEventListener( 'focusin', noteFocus );
		for ( const was of old.filter( ( { isConnected } ) => ! isConnected ) ) {
			const field = fields().find( ( { name } ) => name === was.name );
			if ( field && was.value !== was.defaultValue ) {
				const added = Number( field.defaultValue ) - Number( was.defaultValue );
				const isOnTop = isAdding && added > 0 && was.value && field.matches( '.qty' );
				field.value = isOnTop ? String( Number( was.value ) + added ) : was.value;
				// This enables "Update cart".
				field.dispatchEvent( new Event( 'input', { bubbles: true } ) );
			}
			if ( field && was === focused ) {
				field.focus( { preventScroll: true } );
				if ( was.selectionStart !== null ) {
					field.setSelectionRange( was.selectionStart, was.selectionEnd );
				}
			}
		}
	};
}
