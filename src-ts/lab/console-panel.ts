import { __ } from '@wordpress/i18n';
import type { OfferedTool, Toolbox } from '../core/toolbox';
import { expectation } from '../core/validate';
import { readJsonText } from '../evals/json-file';
import { el, field, fill, form, json, muted, panel, row } from './dom';
import { createReportLine } from './report-line';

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
	const [ report, label ] = [ createReportLine(), __( 'Arguments (JSON)', 'webmcp-lab' ) ];

	picker.onchange = (): void => {
		const tool = toolbox.tools[ picker.selectedIndex ];
		args.value = tool ? template( tool ) : '';
		fill( about, ...( tool ? reference( tool ) : [] ) );
		fill( report.element );
	};
	picker.dispatchEvent( new Event( 'change' ) );

	const run = (): unknown =>
		report.after( async () => {
			const given = readJsonText( label, args.value.trim() || '{}', ( value ) => value );
			return [ json( await toolbox.callByHand( picker.value, given ) ) ];
		} );

	return panel(
		__( 'Console', 'webmcp-lab' ),
		form(
			run,
			field( __( 'Tool', 'webmcp-lab' ), picker ),
			about,
			field( label, args ),
			row( el( 'button', { className: 'primary' }, __( 'Run tool', 'webmcp-lab' ) ) )
		),
		report.element
	);
}
