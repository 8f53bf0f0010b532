import type { AskConsent, Wording } from '../core/storefront';
import { el } from '../view/elements';
import { phrase } from '../view/phrase';

/** A question that nobody answers is a no. */
const LONGEST_WAIT_MS = 120_000;

export const askConsent =
	( text: Wording ): AskConsent =>
	( title, args, signal ) =>
		new Promise( ( resolve ) => {
			const question = phrase( text.ask, title );
			const answer = ( allowed: boolean ): void => {
				dialog.close();
				dialog.remove();
				resolve( allowed );
			};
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
				el( 'p', {}, question ),
				...lines.map( ( line ) => el( 'pre', {}, line ) ),
				el(
					'div',
					{ className: 'webmcp-lab-actions' },
					// First, so that it has the focus. A click made by a script allows nothing.
					el( 'button', { onclick: () => answer( false ) }, text.deny ),
					el(
						'button',
						{
							onclick: ( { isTrusted }: MouseEvent ) => answer( isTrusted ),
						},
						text.allow
					)
				)
			);
			document.body.appendChild( dialog ).showModal();
			setTimeout( answer, signal?.aborted ? 0 : LONGEST_WAIT_MS, false );
			signal?.addEventListener( 'abort', () => answer( false ) );
		} );
