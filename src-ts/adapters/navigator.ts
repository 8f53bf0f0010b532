import type { CartPort } from '../core/cart';
import { createEmitter } from '../core/emitter';
import type { Destination, NavigationPort, Router } from '../core/navigation';
import { pause } from '../core/pause';
import { chooseOptions } from './product-options';

export interface Navigator extends NavigationPort {
	setRouter: ( router: Router ) => void;
	/** Called when a router has shown a new page in this document. */
	onRouted: ( listener: () => void ) => void;
}

/** A result that is still on its way to the agent is lost when the page goes. */
const RESULT_TRAVEL_MS = 100;

/** Leaving would cut off another call, such as an add, but one that hangs must not hold the shopper here. */
const LONGEST_WAIT_MS = 10_000;

/** Not `new URL()`, which would percent-encode a readable path. */
export const absolute = ( url: string ): string =>
	url.startsWith( '/' ) ? location.origin + url : url;

/** Whether the open page is at this address, whatever further arguments it has. */
export function isOpen( address: string ): boolean {
	const url = new URL( address, location.href );
	const place = ( { origin, pathname }: URL | Location ): string =>
		origin + pathname.replace( /\/$/, '' ).toLowerCase();
	const here = new URLSearchParams( location.search );
	return (
		place( url ) === place( location ) &&
		// With plain permalinks, every page has the path of the home page.
		( url.search
			? [ ...url.searchParams ].every( ( [ name, value ] ) => here.get( name ) === value )
			: ! /[?&](p|page_id|product|post_type|s)=/.test( location.search ) )
	);
}

/** Finds what was typed before this script ran. React keeps its fields' defaults in step, so it misses those. */
const hasEditedText = (): boolean =>
	[
		...document.querySelectorAll< HTMLInputElement >(
			'textarea,[type=text],[type=email],[type=tel]'
		),
	].some( ( field ) => field.value !== field.defaultValue && field.checkVisibility() );

export function createNavigator(
	destinations: Destination[],
	whenIdle: () => Promise< unknown >,
	getCart: () => Promise< CartPort | undefined >
): Navigator {
	const routed = createEmitter< void >();
	let router: Router | undefined;
	let latest: object;
	let typedAt: string | undefined;
	document.addEventListener( 'input', () => ( typedAt = location.pathname ), true );
	const wouldWipe = ( url: string ): boolean =>
		( typedAt === location.pathname || hasEditedText() ) && isOpen( url );
	const isBeingFilledIn = ( url: string ): boolean => wouldWipe( url ) && ! /#./.test( url );

	async function route( { href, origin }: URL ): Promise< boolean > {
		try {
			return !! router && origin === location.origin && ( await router( href ) ) !== false;
		} catch {
			return false;
		}
	}

	return {
		destinations: destinations.map( ( destination ) => ( {
			...destination,
			url: absolute( destination.url ),
		} ) ),
		async go( address ) {
			const url = new URL( address, location.href );
			// A journey that will not be made must not call off an earlier one.
			latest = isBeingFilledIn( address ) ? latest : url;
			await pause( 0 );
			await Promise.race( [ whenIdle(), pause( LONGEST_WAIT_MS ) ] );
			await pause( RESULT_TRAVEL_MS );
			if ( latest !== url || isBeingFilledIn( address ) ) {
				return;
			}
			if ( wouldWipe( address ) ) {
				// The whole address would load the page again if its arguments differ.
				location.assign( new URL( url.hash, location.href ) );
			} else if ( await route( url ) ) {
				routed.emit();
			} else {
				location.assign( url );
			}
		},
		isBeingFilledIn,
		chooseOptions,
		isCartEmpty: () =>
			getCart()
				.then( async ( cart ) => ( await cart?.peek() )?.cart.items.length === 0 )
				.catch( () => false ),
		setRouter( given ) {
			router = given;
		},
		onRouted: routed.listen,
	};
}
