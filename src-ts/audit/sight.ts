// What a person sees of a page that is running. Nothing here may come from the tools' code.

const CLOSERS = '[class*=close i], [class*=dismiss i], [aria-label*=close i], [aria-label*=關閉]';
const CONSENT =
	':not(html, body):is([class*=cookie i], [id*=cookie i], [class*=consent i], [id*=consent i], [class*=cmplz], [class*=cky-])';
/** Tabs, accordions, and what is revealed by scrolling. */
const ONE_STEP_AWAY =
	'[role=tabpanel], .wc-tab, details, [class*=tab-content], [class*=tab-pane], [class*=toggle-content], [class*=accordion] :is([class*=content], [class*=panel], [class*=inner]), .elementor-invisible, .wow';

const takesRoom = ( { width, height, right }: DOMRect ): boolean =>
	width > 1 && height > 1 && right > 0;

export const isSeen = ( element: Element ): boolean =>
	element.checkVisibility( { opacityProperty: true, visibilityProperty: true } ) &&
	takesRoom( element.getBoundingClientRect() );

/** Digits are left out, as counters and clocks change them from one request to the next. */
export const lettersOf = ( text: string ): string =>
	text.normalize( 'NFKC' ).toLowerCase().replace( /\P{L}/gu, '' );

/** Runs `look` with a property of the page's frame changed. */
function withFrame< T >(
	page: Document,
	changes: { inert?: boolean; width?: string },
	look: () => T
): T {
	const frame = page.defaultView?.frameElement as HTMLElement;
	const {
		inert,
		style: { width },
	} = frame;
	[ frame.inert, frame.style.width ] = [ changes.inert ?? inert, changes.width ?? width ];
	const seen = look();
	[ frame.inert, frame.style.width ] = [ inert, width ];
	return seen;
}

/** What a click on the element's middle would hit in its place. */
export function coverOf( element: Element ): Element | undefined {
	const page = element.ownerDocument;
	const view = page.defaultView as Window;
	view.scrollBy( {
		top: element.getBoundingClientRect().top - view.innerHeight / 2,
		behavior: 'instant',
	} );
	const { x, y, width, height } = element.getBoundingClientRect();
	const top = withFrame( page, { inert: false }, () =>
		page.elementFromPoint( x + width / 2, y + height / 2 )
	);
	return top && ! top.contains( element ) && ! element.contains( top ) ? top : undefined;
}

/** Gets past a pop-up or a cookie banner as a shopper does. A gate has a question in place of a way to close it. */
export async function uncover( element: Element, settle: () => Promise< void > ): Promise< void > {
	const page = element.ownerDocument;
	for ( let cover, tries = 0; tries < 3 && ( cover = coverOf( element ) ); tries++ ) {
		cover.closest( CONSENT )?.remove();
		// The innermost, as a wrapper may be named for its button.
		const closers = [ ...page.querySelectorAll( CLOSERS ) ].filter(
			( one ) =>
				isSeen( one ) &&
				! one.querySelector( CLOSERS ) &&
				! one.contains( element ) &&
				! coverOf( one )
		);
		closers.forEach( ( one ) =>
			one.dispatchEvent( new MouseEvent( 'click', { bubbles: true, cancelable: true } ) )
		);
		await settle();
		page.getAnimations().forEach( ( animation ) => animation.cancel() );
	}
}

/** The page's letters, on a wide screen or on a phone, once each tab and accordion has been opened. */
export function readableLetters( page: Document, width: string ): string {
	const opened = [ ...page.querySelectorAll( '[aria-controls]' ) ]
		.filter( isSeen )
		.map( ( control ) => page.getElementById( control.getAttribute( 'aria-controls' ) ?? '' ) );
	for ( const panel of [ ...page.querySelectorAll< HTMLElement >( ONE_STEP_AWAY ), ...opened ] ) {
		const tab = page.getElementById( panel?.getAttribute( 'aria-labelledby' ) ?? '' );
		if ( panel && ( ! tab || isSeen( tab ) ) ) {
			panel.removeAttribute( 'hidden' );
			panel.toggleAttribute( 'open', true );
			panel.style.cssText += ';display:block!important;visibility:visible!important';
		}
	}
	return withFrame( page, { width }, () => {
		const [ texts, range ] = [
			page.createTreeWalker( page.body, NodeFilter.SHOW_TEXT ),
			page.createRange(),
		];
		let seen = '';
		for ( let text; ( text = texts.nextNode() ); ) {
			range.selectNodeContents( text );
			const isShown =
				takesRoom( range.getBoundingClientRect() ) &&
				getComputedStyle( text.parentElement as Element ).visibility === 'visible';
			seen += isShown ? text.textContent : '';
		}
		return lettersOf( seen );
	} );
}
