import type { AskConsent, Wording } from '../core/storefront';
import { el } from '../view/elements';
import { phrase } from '../view/phrase';
import { adoptStyles } from './styles';

/** A question that nobody answers is a no. */
const LONGEST_WAIT_MS = 120_000;
/** A click that comes sooner was meant for whatever was there before. */
const READING_MS = 800;

const showQuestion = (
	text: Wording,
	...[ title, args, signal ]: Parameters< AskConsent >
): Promise< boolean > =>
	new Promise( ( resolve ) => {
		const question = phrase( text.ask, title );
		const answer = ( allowed: boolean ): void => {
			dialog.close();
			dialog.remove();
			resolve( allowed );
		};
		const allow = el(
			'button',
			{ disabled: true, onclick: ( { isTrusted }: MouseEvent ) => answer( isTrusted ) },
			text.allow
		);
		const lines = Object.entries( args ).map(
			( [ name, value ] ) =>
				`${ name }: ${ typeof value === 'string' ? value : JSON.stringify( value ) }`
		);
		const dialog = el(
			'dialog',
			{
				className: 'webmcp-lab-card',
				'aria-label': question,
				onclose: () => answer( false ),
			},
			// With the focus on a button, a long question would open at its end.
			el( 'p', { tabIndex: -1, autofocus: true }, question ),
			...lines.map( ( line ) => el( 'pre', {}, line ) ),
			el(
				'div',
				{ className: 'webmcp-lab-actions' },
				el( 'button', { onclick: () => answer( false ) }, text.deny ),
				allow
			)
		);
		document.body.appendChild( dialog ).showModal();
		setTimeout( () => ( allow.disabled = false ), READING_MS );
		setTimeout( answer, LONGEST_WAIT_MS, false );
		signal?.addEventListener( 'abort', () => answer( false ) );
	} );

/** Asks one question at a time. A click made by a script allows nothing. */
export function askConsent( text: Wording ): AskConsent {
	adoptStyles();
	let last = Promise.resolve( false );
	return ( title, args, signal ) =>
		( last = last.then(
			() => ! signal?.aborted && showQuestion( text, title, args, signal )
		) );
}
