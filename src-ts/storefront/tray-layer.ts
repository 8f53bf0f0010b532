/** Not every drawer that traps the focus says that it is modal. */
const trapsFocus = ( dialog: Element ): boolean =>
	dialog.ariaModal === 'true' || dialog.contains( dialog.ownerDocument.activeElement );

/** An open drawer or dialog that keeps the pointer, the focus or a screen reader to itself. */
function openModal(): Element | undefined {
	const isOnScreen = ( modal: Element ): boolean => {
		const { left, right, top, bottom } = modal.getBoundingClientRect();
		return (
			right > 1 &&
			bottom > 1 &&
			left < document.documentElement.clientWidth - 1 &&
			top < innerHeight - 1 &&
			! modal.closest( '[inert],[aria-hidden=true]' ) &&
			modal.checkVisibility( { visibilityProperty: true, opacityProperty: true } )
		);
	};
	return (
		[ ...document.querySelectorAll( 'dialog:modal' ) ].at( -1 ) ??
		[ ...document.querySelectorAll( '[aria-modal=true],[role=dialog]' ) ]
			.filter( trapsFocus )
			.filter( isOnScreen )
			.at( -1 )
	);
}

function isCovered( tray: HTMLElement ): boolean {
	const { x, y, width, height } = tray.getBoundingClientRect();
	const top = document.elementFromPoint( x + width / 2, y + height / 2 );
	return height > 0 && ! tray.contains( top );
}

/**
 * Keeps the tray in the browser's top layer, which no z-index reaches. A modal makes all outside it inert,
 * so the tray goes into it while it is open.
 */
export function keepOnTop( tray: HTMLElement ): void {
	const host = openModal() ?? document.body;
	// Our own question to the shopper comes before the cards.
	if ( host.matches( '.webmcp-lab-card' ) && tray.isConnected ) {
		return;
	}
	if ( tray.parentNode !== host ) {
		host.append( tray );
	}
	// A drawer's script may set these on each of its siblings.
	tray.removeAttribute( 'inert' );
	tray.removeAttribute( 'aria-hidden' );
	// Within the top layer, what was shown last is on top.
	if ( isCovered( tray ) ) {
		tray.togglePopover( false );
	}
	tray.togglePopover( true );
}
