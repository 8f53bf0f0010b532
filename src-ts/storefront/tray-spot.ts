interface Obstacle {
	box: DOMRect;
	/** How bad it is to cover it. */
	cost: number;
}

const CONTROLS =
	'a[href],button,input,select,textarea,[role=button],[role=alert],[class*=snackbar],[class*=toast]';

/** What leads to the checkout or places the order, and the field that is being typed in. */
const NEVER_COVERED =
	'#place_order,:is(a,button):is([class*=checkout],[href*=checkout]),:is(input,select,textarea):focus';

/** A tray that moved from under a pointer would leave the click to what it covered. */
const POINTER_MS = 400;

const SIDES = [ '', 'left:16px;right:auto;' ];

/** Each with its own cost: the bottom corner is the usual place, and a lower tray has to be scrolled. */
const SPOTS = [
	{ style: '', cost: 0 },
	{ style: 'inset-block:16px auto;', cost: 0.5 },
	{ style: 'inset-block:0;margin-block:auto;', cost: 2.5 },
	{ style: 'max-height:35dvh;', cost: 30 },
	{ style: 'max-height:35dvh;inset-block:16px auto;', cost: 30 },
].flatMap( ( { style, cost } ) => SIDES.map( ( side ) => ( { style: style + side, cost } ) ) );

const isPinned = ( element: Element | null ): boolean =>
	element !== null &&
	( getComputedStyle( element ).position === 'fixed' || isPinned( element.parentElement ) );

/** What the shopper could press but for the tray. The page's other controls can be scrolled clear of it. */
function obstaclesOf( tray: HTMLElement ): Obstacle[] {
	return [ ...document.querySelectorAll( CONTROLS ) ].flatMap( ( control ) => {
		const box = control.getBoundingClientRect();
		if ( ! box.width || box.bottom < 0 || box.top > innerHeight || tray.contains( control ) ) {
			return [];
		}
		const isVital = control.matches( NEVER_COVERED );
		if ( ! isVital && ! isPinned( control ) ) {
			return [];
		}
		const onTop = document
			.elementsFromPoint( box.x + box.width / 2, box.y + box.height / 2 )
			.find( ( element ) => ! tray.contains( element ) );
		// A drawer's way on is a large button, whatever it is called.
		const cost = box.width >= 120 && box.height >= 32 ? 10 : 1;
		return onTop && control.contains( onTop ) ? [ { box, cost: isVital ? 100 : cost } ] : [];
	} );
}

const overlap = ( a: DOMRect, b: DOMRect ): boolean =>
	a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Returns a function that moves the tray to where it covers least. */
export function keepOutOfTheWay( tray: HTMLElement ): () => void {
	let pointedAt = -Infinity;
	let lastLayout = '';
	tray.onpointermove = tray.onpointerdown = () => ( pointedAt = performance.now() );

	return () => {
		if ( document.hidden || performance.now() - pointedAt < POINTER_MS ) {
			return;
		}
		const obstacles = obstaclesOf( tray );
		const covered = (): number => {
			const own = tray.getBoundingClientRect();
			return obstacles.reduce(
				( sum, { box, cost } ) => sum + ( overlap( own, box ) ? cost : 0 ),
				0
			);
		};
		const layout = (): string => JSON.stringify( [ obstacles, tray.getBoundingClientRect() ] );
		if ( layout() === lastLayout || ! ( tray.style.length || covered() ) ) {
			return;
		}
		const { scrollTop } = tray;
		const tried = SPOTS.map( ( { style, cost } ) => {
			tray.style.cssText = style;
			return { style, cost: cost + covered() };
		} );
		tray.style.cssText = tried.reduce( ( a, b ) => ( b.cost < a.cost ? b : a ) ).style;
		tray.scrollTop = scrollTop;
		lastLayout = layout();
	};
}
