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

export interface Plan {
	entries: Entry[];
	/** The parts that the form has no field for. */
	unplaced: ( keyof Draft )[];
	/** The parts that are longer than their field allows, each with that limit. */
	tooLong: { field: keyof Draft; maxLength: number }[];
}

/** Which text goes where. A text too long for its field is left out whole, and not cut. */
export function planEntries( draft: Draft, { controls }: ContactForm ): Plan {
	const plan: Plan = { entries: [], unplaced: [], tooLong: [] };
	for ( const field of DRAFT_FIELDS ) {
		const parts: ReturnType< typeof nameParts > =
			field === 'name'
				? nameParts( draft.name, controls )
				: [ [ controls[ field ], draft[ field ] ] ];
		const entries = parts.flatMap( ( [ control, value ] ) =>
			control ? [ { field, control, value } ] : []
		);
		const overfull = entries.find(
			( { control, value } ) => control.maxLength >= 0 && value.length > control.maxLength
		);
		if ( overfull ) {
			plan.tooLong.push( { field, maxLength: overfull.control.maxLength } );
		} else if ( entries.length ) {
			plan.entries.push( ...entries );
		} else {
			plan.unplaced.push( field );
		}
	}
	return plan;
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
