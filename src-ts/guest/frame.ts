import { __ } from '@wordpress/i18n';
import { pause } from '../core/pause';
import { guestConfig } from './guest';

export type FrameWindow = Window & typeof globalThis;

/** A script or request of the page that did not get through. */
export interface PageProblem {
	kind: 'script_failed' | 'blocked_by_csp';
	/** An address, or `inline`. */
	source: string;
	/** For a block, such as `connect-src`. */
	directive?: string;
}

/** A frame within the page would load as the owner. */
const NO_FRAMES = "frame-src 'none'";

interface NavigateEvent extends Event {
	destination: { url: string; sameDocument: boolean };
}

/** Makes an empty frame that believes itself to be at this address. */
export async function createFrame( url: string ): Promise< HTMLIFrameElement > {
	if ( ! ( 'navigation' in window ) ) {
		throw new Error(
			__(
				'This browser cannot show a page as a guest. Use Chrome, Edge, Firefox 147 or Safari 26.2, or a later one.',
				'webmcp-lab'
			)
		);
	}
	const frame = Object.assign( document.createElement( 'iframe' ), {
		title: __( 'The page that the guest is on', 'webmcp-lab' ),
		srcdoc: '',
		inert: true,
	} );
	// Out of sight but not hidden, as a browser slows the timers of a hidden frame.
	frame.style.cssText = 'position:fixed;inset:0;z-index:-1;width:1280px;height:900px;opacity:0';
	// No forms, windows or dialogs, and no way to replace the admin screen.
	frame.sandbox.value = 'allow-scripts allow-same-origin';
	await new Promise( ( resolve ) => {
		frame.addEventListener( 'load', resolve, { once: true } );
		document.body.append( frame );
	} );
	// A document that is opened during that event never gets a load event of its own.
	await pause( 0 );
	const view = frame.contentWindow as FrameWindow;
	// Opening gives the document this screen's address, which may then be changed within the origin.
	view.document.open();
	view.history.replaceState( null, '', url );
	return frame;
}

/** A real navigation would carry the owner's cookies, so it is stopped and handed to `leave`. */
export function interceptNavigation(
	view: FrameWindow,
	leave: ( url: string ) => void,
	onMoveWithin: () => void
): void {
	( Reflect.get( view, 'navigation' ) as EventTarget ).addEventListener(
		'navigate',
		( event ) => {
			const { url, sameDocument } = ( event as NavigateEvent ).destination;
			if ( ! sameDocument ) {
				event.preventDefault();
				leave( url );
			} else if ( url !== view.location.href || url.includes( '#' ) ) {
				onMoveWithin();
			}
		}
	);
}

export function watchForProblems( view: FrameWindow ): PageProblem[] {
	const problems: PageProblem[] = [];
	view.addEventListener(
		'error',
		( { target } ) => {
			if ( target instanceof view.HTMLScriptElement ) {
				problems.push( { kind: 'script_failed', source: target.src } );
			}
		},
		true
	);
	view.addEventListener( 'securitypolicyviolation', ( event ) => {
		if ( event.disposition === 'enforce' && ! event.originalPolicy.includes( NO_FRAMES ) ) {
			const { blockedURI: source, effectiveDirective: directive } = event;
			problems.push( { kind: 'blocked_by_csp', source, directive } );
		}
	} );
	return problems;
}

/** Styles and scripts come from any host that the page names, but for those of analytics. Nothing else may leave. */
function quietPolicy( html: string ): string {
	const analytics = new RegExp( guestConfig().analytics, 'i' );
	const named = new Set( html.match( /(?<=\/\\?\/)[a-z\d][a-z\d.-]*(:\d+)?/gi ) );
	const hosts = [ ...named ].filter( ( host ) => ! analytics.test( host ) ).join( ' ' );
	const inline = "'unsafe-inline' data: blob:";
	return `${ NO_FRAMES }; default-src data:; connect-src ${ location.origin }; style-src * ${ inline }; script-src ${ location.origin } ${ hosts } 'unsafe-eval' ${ inline }`;
}

/** Runs the page under its own Content-Security-Policy too. */
export function writePage( view: FrameWindow, html: string, headers: Headers ): void {
	const policies = [
		quietPolicy( html ),
		...( headers.get( 'Content-Security-Policy' )?.split( ',' ) ?? [] ),
	];
	const tags = policies.map( ( content ) => {
		const tag = document.createElement( 'meta' );
		return Object.assign( tag, { httpEquiv: 'Content-Security-Policy', content } ).outerHTML;
	} );
	view.document.write( `<!doctype html>${ tags.join( '' ) }${ html }` );
	view.document.close();
}
