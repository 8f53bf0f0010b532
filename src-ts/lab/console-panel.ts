import { __, sprintf } from '@wordpress/i18n';
import type { OfferedTool, Toolbox } from '../core/toolbox';
import { expectation } from '../core/validate';
import { messageOf } from '../evals/errors';
import { el, field, fill, form, json, liveRegion, muted, panel, row, warning } from './dom';

const BLANKS: Record< string, unknown > = {
	string: '',
	integer: 1,
	number: 0,
	boolean: false,
	array: [],
	object: {},
};

function template( { input }: OfferedTool ): string {
	const required = Object.entries( input.properties ).filter( ( [ name ] ) =>
		input.required?.includes( name )
	);
	return JSON.stringify(
		Object.fromEntries(
			required.map( ( [ name, { type } ] ) => [ name, type ? BLANKS[ type ] : null ] )
		),
		null,
		2
	);
}

function reference( { description, input }: OfferedTool ): HTMLElement[] {
	const entries = Object.entries( input.properties ).map( ( [ name, schema ] ) =>
		el(
			'li',
			{},
			el( 'code', {}, input.required?.includes( name ) ? name : `${ name }?` ),
			` ${ expectation( schema ) }`
		)
	);
	return [ muted( description ), el( 'ul', { className: 'arguments' }, ...entries ) ];
}

/** Runs any tool by hand. It needs no WebMCP. */
export function consolePanel( toolbox: Toolbox ): HTMLElement {
	const picker = el(
		'select',
		{},
		...toolbox.tools.map( ( { name } ) => new Option( name, name ) )
	);
	const about = el( 'div', { lang: 'en' } );
	const args = el( 'textarea', {
		className: 'code',
		rows: 4,
		spellcheck: false,
	} );
	const output = liveRegion();

	picker.onchange = (): void => {
		const tool = toolbox.tools[ picker.selectedIndex ];
		args.value = tool ? template( tool ) : '';
		fill( about, ...( tool ? reference( tool ) : [] ) );
		fill( output );
	};
	picker.dispatchEvent( new Event( 'change' ) );

	async function run(): Promise< void > {
		let parsed: unknown;
		try {
			parsed = JSON.parse( args.value.trim() || '{}' );
		} catch ( error ) {
			const text = sprintf(
				/* translators: %s: the parser's message. */
				__(
					'The arguments are not JSON. Use half-width brackets, colons, commas and straight quotes. (%s)',
					'webmcp-lab'
				),
				messageOf( error )
			);
			fill( output, warning( text ) );
			return;
		}
		fill( output, json( await toolbox.callByHand( picker.value, parsed ) ) );
	}

	return panel(
		__( 'Console', 'webmcp-lab' ),
		form(
			run,
			field( __( 'Tool', 'webmcp-lab' ), picker ),
			about,
			field( __( 'Arguments (JSON)', 'webmcp-lab' ), args ),
			row( el( 'button', { className: 'primary' }, __( 'Run tool', 'webmcp-lab' ) ) )
		),
		output
	);
}
