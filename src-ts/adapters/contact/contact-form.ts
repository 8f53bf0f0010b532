import type { ContactPort, Draft, EnteredDraft, OnFilled } from '../../core/contact';
import type { Memory } from '../../core/memory';
import { pause } from '../../core/pause';
import { compact, ToolFailure } from '../../core/results';
import type { StorefrontConfig } from '../../core/storefront';
import { absolute, isOpen, type Navigator } from '../navigator';
import { enterDraft } from './entered-draft';
import { findContactForm, signatureOf, type ContactForm } from './fields';
import { planEntries, stillRequired, type Plan } from './placement';
import { seenInMarkup } from './visibility';

/** A draft on its way to the contact page. */
export interface CarriedDraft {
	draft: Draft;
	expires: number;
	/** Where the contact page's address leads, after any redirect. */
	url?: string;
}

/** If the shopper goes elsewhere, the draft must not surprise them, or the next person, later on. */
const CARRY_MS = 120_000;

/** How long a script may take to draw the form. */
const FORM_WAIT_MS = 5000;

function report( { unplaced, notEntered, needsSpace, tooLong }: Plan ): object {
	const hints = tooLong.map(
		( { field, maxLength } ) =>
			`The ${ field } is too long and was left out: the form takes at most ${ maxLength } characters. Shorten it with the user, and call again.`
	);
	if ( unplaced.length ) {
		hints.push(
			`The form has no field for the ${ unplaced.join( ' or ' ) }. Tell the user, or call again with that in the message.`
		);
	}
	if ( needsSpace ) {
		hints.push(
			'The form takes the name in parts. Call again with a space between the family and the given name.'
		);
	}
	if ( notEntered.length > Number( needsSpace ?? false ) ) {
		hints.push(
			'Each part in notEntered may belong in a field with one of its labels. The user is shown the text: tell them where to enter it.'
		);
	}
	return compact( { unplaced, notEntered, tooLong, hint: hints.join( ' ' ) || undefined } );
}

/** The site's own contact form. No other form is filled, and nothing here can submit it. */
export function createContactForm(
	{ contactUrl, otherForms }: Pick< StorefrontConfig, 'contactUrl' | 'otherForms' >,
	memory: Memory< CarriedDraft >,
	navigator: Navigator,
	onFilled: OnFilled
): ContactPort {
	const otherPurpose = new RegExp( otherForms, 'iu' );
	const findHere = (): ContactForm | undefined => findContactForm( document, otherPurpose );
	let entered: EnteredDraft | undefined;

	async function awaitForm(): Promise< ContactForm | undefined > {
		const deadline = Date.now() + FORM_WAIT_MS;
		while ( ! findHere() && Date.now() < deadline ) {
			await pause( 100 );
		}
		return findHere();
	}

	function fillHere( draft: Draft, found: ContactForm | undefined ): object {
		if ( ! found ) {
			throw new ToolFailure(
				'not_found',
				'form_not_found',
				'The contact page shows no form that can be filled in. Give the user the text to copy.'
			);
		}
		const plan = planEntries( draft, found );
		// With the earlier draft taken out first, one Undo leads back to the shopper's own text.
		entered = enterDraft( found.form, plan.entries, entered?.undo() );
		onFilled(
			[
				...plan.unplaced.map( ( field ) => ( { text: draft[ field ] } ) ),
				...plan.notEntered.map( ( { field } ) => ( {
					text: draft[ field ],
					mayHaveField: true,
				} ) ),
				...plan.tooLong.map( ( { field, maxLength } ) => ( {
					text: draft[ field ],
					maxLength,
				} ) ),
			],
			entered
		);
		plan.entries[ 0 ]?.control.scrollIntoView( { block: 'center' } );
		return compact( { ...report( plan ), leftForUser: stillRequired( found ) } );
	}

	/** This page's call has ended by the time the form is filled, so the form is looked at beforehand. */
	async function fetchContactPage(): Promise< { url: string; found?: ContactForm } > {
		try {
			const response = await fetch( contactUrl, {
				signal: AbortSignal.timeout( FORM_WAIT_MS ),
			} );
			const page = new DOMParser().parseFromString( await response.text(), 'text/html' );
			const found = findContactForm( page, otherPurpose, seenInMarkup( page ) );
			return { url: response.url || contactUrl, found };
		} catch {
			return { url: contactUrl };
		}
	}

	async function deliver(): Promise< void > {
		const { draft, expires = 0, url = contactUrl } = memory.read() ?? {};
		const isFresh = expires > Date.now();
		if ( ! draft || ( isFresh && ! isOpen( url ) && ! isOpen( contactUrl ) ) ) {
			return;
		}
		memory.write( undefined );
		const found = isFresh && ( await awaitForm() );
		if ( found ) {
			fillHere( draft, found );
		} else if ( isFresh ) {
			onFilled( Object.values( draft ).map( ( text ) => ( { text } ) ) );
		}
	}
	navigator.onRouted( deliver );
	deliver();

	return {
		async fill( draft, signal ) {
			const { url, found } = isOpen( contactUrl )
				? { url: contactUrl, found: undefined }
				: await fetchContactPage();
			const here = isOpen( url ) ? await awaitForm() : findHere();
			if ( signal?.aborted ) {
				throw new ToolFailure(
					'unavailable',
					'cancelled',
					'The call was cancelled, and nothing was filled in. Call again if it is still wanted.'
				);
			}
			if (
				isOpen( url ) ||
				( here && found && signatureOf( here ) === signatureOf( found ) )
			) {
				return fillHere( draft, here );
			}
			if (
				new URL( url, location.href ).origin !== location.origin ||
				! memory.write( { draft, url, expires: Date.now() + CARRY_MS } )
			) {
				throw new ToolFailure(
					'refused',
					'draft_not_carried',
					`This browser cannot carry a draft between pages. Open ${ absolute( contactUrl ) }, then call again.`
				);
			}
			navigator.go( contactUrl );
			return {
				url: absolute( contactUrl ),
				note: 'The contact page opens now, with the draft filled in.',
				...( found && report( planEntries( draft, found ) ) ),
			};
		},
	};
}
