import { __ } from '@wordpress/i18n';
import { DRAFT_FIELDS, type ContactPort, type Draft } from '../core/contact';
import type { Memory } from '../core/memory';
import { el, field, fill, good, liveRegion, muted, panel, row } from './dom';

export interface ContactPanel extends ContactPort {
	element: HTMLElement;
	/** The fields as they stand, with the person's edits. */
	read: () => Draft;
	clear: () => void;
}

/** Four editable fields and no form around them, so there is nothing to submit. */
export function createContactPanel( memory: Memory< Draft > ): ContactPanel {
	const status = liveRegion();
	const inputs = {
		name: el( 'input', { name: 'name', autocomplete: 'off' } ),
		email: el( 'input', {
			name: 'email',
			inputMode: 'email',
			autocomplete: 'off',
		} ),
		subject: el( 'input', { name: 'subject', autocomplete: 'off' } ),
		message: el( 'textarea', { name: 'message', rows: 3 } ),
	};
	for ( const name of DRAFT_FIELDS ) {
		inputs[ name ].dataset.webmcpLabField = name;
	}
	const read = (): Draft =>
		Object.fromEntries(
			DRAFT_FIELDS.map( ( name ) => [ name, inputs[ name ].value ] )
		) as Draft;

	function show( draft?: Draft ): void {
		for ( const name of DRAFT_FIELDS ) {
			inputs[ name ].value = draft?.[ name ] ?? '';
		}
		memory.write( draft );
		fill( status );
	}

	const element = panel(
		__( 'Contact draft', 'webmcp-lab' ),
		row(
			field( __( 'Name', 'webmcp-lab' ), inputs.name ),
			field( __( 'Email', 'webmcp-lab' ), inputs.email )
		),
		field( __( 'Subject', 'webmcp-lab' ), inputs.subject ),
		field( __( 'Message', 'webmcp-lab' ), inputs.message ),
		status,
		muted( __( 'This page never sends the draft.', 'webmcp-lab' ) )
	);
	element.addEventListener( 'input', () => memory.write( read() ) );
	show( memory.read() );

	return {
		element,
		read,
		clear: () => show(),
		async fill( draft ) {
			show( draft );
			fill( status, good( __( 'The draft is filled in. You can edit it.', 'webmcp-lab' ) ) );
			return {};
		},
	};
}
