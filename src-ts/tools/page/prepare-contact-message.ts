import { defineTool } from '../../core/tool';
import { invalid } from '../../core/validate';

/** A one-line input would join two lines without so much as a space. */
const oneLine = ( text: string ): string => text.replace( /\s*\n\s*/g, ' ' );

export const prepareContactMessage = defineTool( {
	name: 'prepare_contact_message',
	title: 'Draft a contact message',
	description:
		'Fills in the contact form for the user to review and send themselves. Use only details the user gave; ask for any that are missing.',
	effect: 'write',
	asksForMissing: true,
	needs: [ 'contact' ],
	input: {
		type: 'object',
		properties: {
			name: { type: 'string' },
			email: { type: 'string' },
			subject: { type: 'string' },
			message: {
				type: 'string',
				maxLength: 10000,
				description: 'Up to 10,000 characters.',
			},
		},
		required: [ 'name', 'email', 'subject', 'message' ],
	},
	async run( { name, email, subject, message }, { contact }, signal ) {
		const address = email.normalize( 'NFKC' ).replaceAll( '。', '.' );
		if ( ! /^[^\s@<>,;"]+@[\p{L}\d-]+(\.[\p{L}\d-]+)+$/u.test( address ) ) {
			throw invalid(
				'email',
				'takes one address, such as name@example.com. Ask the user to check it'
			);
		}
		const draft = {
			name: oneLine( name ),
			email: address,
			subject: oneLine( subject ),
			message,
		};
		return {
			status: 'prepared',
			submitted: false,
			draft,
			...( await contact.fill( draft, signal ) ),
		};
	},
} );
