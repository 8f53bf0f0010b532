import type { ContactPort, Draft } from '../../core/contact';
import type { Memory } from '../../core/memory';
import { compact, ToolFailure } from '../../core/results';
import { absolute, pause, type Navigator } from '../navigator';
import { findContactForm, type ContactForm } from './fields';
import { enter, planEntries, stillRequired, unplacedBy } from './placement';

/** A draft on its way to the contact page. */
export interface CarriedDraft {
	draft: Draft;
	expires: number;
}

/** Gets the texts that found no field, and a way to take the draft out again. */
export type OnFilled = ( leftOut: string[], undo?: () => void ) => void;

/** If the shopper goes elsewhere, the draft must not surprise them, or the next person, later on. */
const CARRY_MS = 120_000;

/** How long a script may take to draw the form. */
const FORM_WAIT_MS = 5000;

const report = ( unplaced: string[] ): object =>
	unplaced.length
		? {
				unplaced,
				hint: 'The form has no field that takes these. Tell the user, or call again with them in the message.',
			}
		: {};

/** The site's own contact form, on this page or on the contact page. Nothing here can submit it. */
export function createContactForm(
	contactUrl: string,
	memory: Memory< CarriedDraft >,
	navigator: Navigator,
	onFilled: OnFilled
): ContactPort {
	const url = new URL( contactUrl, location.href );
	const path = ( { pathname }: URL | Location ): string =>
		pathname.replace( /\/$/, '' ).toLowerCase();
	const isHere = (): boolean =>
		path( location ) === path( url ) &&
		[ ...url.searchParams ].every(
			( [ name, value ] ) => new URLSearchParams( location.search ).get( name ) === value
		);

	async function awaitForm(): Promise< ContactForm | undefined > {
		const deadline = Date.now() + FORM_WAIT_MS;
		while ( ! findContactForm( document ) && isHere() && Date.now() < deadline ) {
			await pause( 100 );
		}
		return findContactForm( document );
	}

	function fillHere( draft: Draft, found: ContactForm ): object {
		const entries = planEntries( draft, found );
		const unplaced = unplacedBy( entries );
		onFilled(
			unplaced.map( ( field ) => draft[ field ] ),
			enter( entries )
		);
		entries[ 0 ]?.control.scrollIntoView( { block: 'center' } );
		return compact( {
			...report( unplaced ),
			leftForUser: stillRequired( found ),
		} );
	}

	/** This page's call has ended by the time the form is filled, so what will not fit is worked out beforehand. */
	async function foresee( draft: Draft ): Promise< object > {
		const html = await fetch( url, {
			signal: AbortSignal.timeout( FORM_WAIT_MS ),
		} )
			.then( ( response ) => response.text() )
			.catch( () => '' );
		const found = findContactForm(
			new DOMParser().parseFromString( html, 'text/html' ),
			( control ) => ! control.closest( '[style*="display:none"],[style*="display: none"]' )
		);
		return found ? report( unplacedBy( planEntries( draft, found ) ) ) : {};
	}

	async function deliver(): Promise< void > {
		const carried = memory.read();
		if (
			! carried ||
			( carried.expires > Date.now() && ! isHere() && ! findContactForm( document ) )
		) {
			return;
		}
		memory.write( undefined );
		if ( carried.expires > Date.now() ) {
			const found = await awaitForm();
			if ( found ) {
				fillHere( carried.draft, found );
			} else {
				onFilled( Object.values( carried.draft ) );
			}
		}
	}
	navigator.onRouted( deliver );
	deliver();

	return {
		async fill( draft ) {
			const found = await awaitForm();
			if ( found ) {
				return fillHere( draft, found );
			}
			if ( isHere() ) {
				throw new ToolFailure(
					'not_found',
					'form_not_found',
					'The contact page shows no form that can be filled in. Give the user the text to copy.'
				);
			}
			const foreseen = await foresee( draft );
			if (
				url.origin !== location.origin ||
				! memory.write( { draft, expires: Date.now() + CARRY_MS } )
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
				...foreseen,
			};
		},
	};
}
