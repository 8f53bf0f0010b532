/** Honeypots hide by style, by size, inside a collapsed box, or off the page. */
export function isSeen( control: Element ): boolean {
	const box = control.getBoundingClientRect();
	if (
		! control.checkVisibility( { visibilityProperty: true } ) ||
		getComputedStyle( control ).opacity === '0' ||
		box.width < 5 ||
		box.height < 5 ||
		box.right + scrollX < 0 ||
		box.bottom + scrollY < 0 ||
		box.left + scrollX > 3 * innerWidth
	) {
		return false;
	}
	// Above the form, a box that is still transparent is waiting to fade in.
	for (
		let wrapper = control.parentElement;
		wrapper && wrapper.localName !== 'form';
		wrapper = wrapper.parentElement
	) {
		const { overflow, opacity, clip } = getComputedStyle( wrapper );
		if (
			opacity === '0' ||
			clip !== 'auto' ||
			( overflow !== 'visible' && Math.min( wrapper.offsetWidth, wrapper.offsetHeight ) < 5 )
		) {
			return false;
		}
	}
	return true;
}

/** A rule that takes elements out of sight by their ids. A script may hold it as text, as WPForms' does. */
const HIDING_RULE = /(#[\w-]+(?:, ?#[\w-]+)*) ?\{[^}]*(?:display: ?none|(?<!-)height: ?[01]px)/g;

/** For a page that is not drawn, of which only the inline styles are known. */
export function seenInMarkup( page: Document ): typeof isSeen {
	const hiddenIds = [ ...page.querySelectorAll( 'body style,body script' ) ]
		.flatMap( ( { textContent } ) => [ ...textContent.matchAll( HIDING_RULE ) ] )
		.flatMap( ( [ , ids = '' ] ) => ids.match( /[\w-]+/g ) ?? [] )
		.map( ( id ) => `[id="${ id }"]` );
	const hidden = [ '[style*="display:none"]', '[style*="display: none"]', ...hiddenIds ].join();
	return ( control ) => ! control.closest( hidden );
}
