export type AnyControl = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const CONTROLS = 'input:not([type=hidden]),textarea,select';

/** More text beside a control is prose, and no label. */
const LONGEST_CAPTION = 40;

function ownText( element: Element | null | undefined ): string {
	const copy = element?.cloneNode( true ) as Element | undefined;
	copy?.querySelectorAll( 'select,textarea,button,script,style' ).forEach( ( part ) =>
		part.remove()
	);
	return copy?.textContent.replace( /[\s*＊:：]+/g, ' ' ).trim() ?? '';
}

/** The boxes around a control that hold no other, from the inside out. */
export function wrappersOf( control: Element ): Element[] {
	const box = control.parentElement;
	return box && box.localName !== 'form' && box.querySelectorAll( CONTROLS ).length === 1
		? [ box, ...wrappersOf( box ) ]
		: [];
}

/** Many forms have no label elements, but a table's heading, a term or bare text before the control. */
function captionOf( control: Element ): string {
	const wrappers = wrappersOf( control );
	const before = ( wrappers.at( -1 ) ?? control ).previousElementSibling;
	const caption =
		wrappers.map( ownText ).find( Boolean ) ??
		( before?.matches( `dt,th,td,label:not([for])` ) && ! before.querySelector( CONTROLS )
			? ownText( before )
			: '' );
	return caption.length > LONGEST_CAPTION ? '' : caption;
}

export const labelOf = ( control: AnyControl ): string =>
	ownText( control.labels?.[ 0 ] ) ||
	ownText(
		control.ownerDocument.getElementById( control.getAttribute( 'aria-labelledby' ) ?? '' )
	) ||
	control.ariaLabel ||
	captionOf( control ) ||
	( control.getAttribute( 'placeholder' ) ?? '' ).replace( /[\s*＊:：]+/g, ' ' ).trim();
