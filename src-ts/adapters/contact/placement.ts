import { DRAFT_FIELDS, type Draft } from '../../core/contact';
import { isSeen, labelOf, type ContactForm, type Control } from './fields';

export interface Entry {
	field: keyof Draft;
	control: Control;
	value: string;
}

/** A name is split only at a space. Chinese, Japanese and Korean names put the family first. */
function nameParts(
	name: string,
	{ name: whole, firstName, lastName }: ContactForm[ 'controls' ]
): [ Control | undefined, string ][] {
	const given = firstName ?? whole;
	const words = name.split( /\s+/ );
	if ( ! given || ! lastName || words.length < 2 ) {
		return [ [ whole ?? firstName ?? lastName, name ] ];
	}
	const family = /^[\p{sc=Han}\p{sc=Hangul}]/u.test( name ) ? words.shift() : words.pop();
	return [
		[ given, words.join( ' ' ) ],
		[ lastName, family ?? '' ],
	];
}

/** Which text goes where. A text too long for its field is left out whole, and not cut. */
export const planEntries = ( draft: Draft, { controls }: ContactForm ): Entry[] =>
	DRAFT_FIELDS.flatMap( ( field ) => {
		const parts: ReturnType< typeof nameParts > =
			field === 'name'
				? nameParts( draft.name, controls )
				: [ [ controls[ field ], draft[ field ] ] ];
		const entries = parts.flatMap( ( [ control, value ] ) =>
			control && ( control.maxLength < 0 || value.length <= control.maxLength )
				? [ { field, control, value } ]
				: []
		);
		return entries.length === parts.length ? entries : [];
	} );

export const unplacedBy = ( entries: Entry[] ): ( keyof Draft )[] =>
	DRAFT_FIELDS.filter( ( name ) => ! entries.some( ( { field } ) => field === name ) );

function type( control: Control, value: string ): void {
	// React watches the element's own setter, and would take the events below for no change.
	Reflect.set( Object.getPrototypeOf( control ), 'value', value, control );
	for ( const name of [ 'input', 'change' ] ) {
		control.dispatchEvent( new Event( name, { bubbles: true } ) );
	}
}

/** Returns the function that puts back what was there, except where the person has typed since. */
export function enter( entries: Entry[] ): () => void {
	const undos = entries.map( ( { field, control, value } ) => {
		const before = control.value;
		type( control, value );
		control.dataset.webmcpLabField = field;
		const entered = control.value;
		return (): void => {
			if ( control.value === entered ) {
				type( control, before );
				delete control.dataset.webmcpLabField;
			}
		};
	} );
	return () => undos.forEach( ( undo ) => undo() );
}

/** The labels of required fields that are still empty, such as a telephone number or a consent box. */
export const stillRequired = ( { form }: ContactForm ): string[] =>
	[
		...new Set(
			[
				...form.querySelectorAll< HTMLInputElement >(
					':is(input,textarea,select):is([required],[aria-required=true]),.wpcf7-acceptance:not(.optional) input'
				),
			]
				.filter(
					( control ) =>
						isSeen( control ) &&
						( control.type === 'checkbox'
							? ! control.checked
							: control.validity.valueMissing || ! control.value )
				)
				.map( ( control ) => ( labelOf( control ) || control.name ).slice( 0, 40 ) )
		),
	].slice( 0, 8 );
