import { DRAFT_FIELDS, type Draft } from '../../core/contact';
import type { ContactForm, Control } from './fields';
import { labelOf, type AnyControl } from './labels';
import { splitName } from './names';
import { isSeen } from './visibility';

export interface Entry {
	field: keyof Draft;
	control: Control;
	value: string;
}

export interface Plan {
	entries: Entry[];
	/** The parts that the form has no field for. */
	unplaced: ( keyof Draft )[];
	/** The parts that are not in the form in full, though one of the fields with these labels may be theirs. */
	notEntered: { field: keyof Draft; labels: string[] }[];
	/** Whether the form takes a name in parts, and the text does not show them. */
	needsSpace?: boolean;
	/** The parts that are longer than their field allows, each with that limit. */
	tooLong: { field: keyof Draft; maxLength: number }[];
}

const MOST_LABELS = 8;

const labelsOf = ( controls: AnyControl[] ): string[] =>
	[
		...new Set(
			controls.map( ( control ) => ( labelOf( control ) || control.name ).slice( 0, 40 ) )
		),
	].slice( 0, MOST_LABELS );

const isJapanese = ( form: HTMLFormElement ): boolean =>
	/\p{sc=Hiragana}|\p{sc=Katakana}/u.test( form.textContent ) ||
	Boolean( form.closest( '[lang]' )?.matches( '[lang|=ja]' ) );

/** Each text with its control, if the form has one. Undefined for a name that would have to be split, and cannot be. */
function partsOf(
	field: keyof Draft,
	text: string,
	{ form, controls }: ContactForm
): [ Control | undefined, string ][] | undefined {
	const { firstName, lastName } = controls;
	if ( field !== 'name' || ! ( firstName ?? lastName ) ) {
		return [ [ controls[ field ], text ] ];
	}
	const [ given, family ] = splitName( text, isJapanese( form ) ) ?? [];
	if ( given === undefined ) {
		return undefined;
	}
	return family
		? [
				[ firstName, given ],
				[ lastName, family ],
			]
		: [ [ firstName ?? lastName, given ] ];
}

/** The visible fields that were not filled, and that may be meant for this part. */
const candidatesFor = ( field: keyof Draft, { others }: ContactForm ): AnyControl[] =>
	others
		.filter( ( { role, control } ) =>
			role
				? role.toLowerCase().endsWith( field )
				: field !== 'name' || control.type === 'text'
		)
		.map( ( { control } ) => control );

/** Which text goes where. No field is guessed, and a text too long for its field is left out whole, and not cut. */
export function planEntries( draft: Draft, found: ContactForm ): Plan {
	const plan: Plan = { entries: [], unplaced: [], notEntered: [], tooLong: [] };
	for ( const field of DRAFT_FIELDS ) {
		const parts = partsOf( field, draft[ field ], found );
		const entries = ( parts ?? [] ).flatMap( ( [ control, value ] ) =>
			control ? [ { field, control, value } ] : []
		);
		const overfull = entries.find(
			( { control, value } ) => control.maxLength >= 0 && value.length > control.maxLength
		);
		if ( overfull ) {
			plan.tooLong.push( { field, maxLength: overfull.control.maxLength } );
			continue;
		}
		plan.entries.push( ...entries );
		const { firstName, lastName } = found.controls;
		const candidates = parts
			? candidatesFor( field, found )
			: [ firstName, lastName ].filter( ( control ) => control !== undefined );
		if ( entries.length !== parts?.length && candidates.length ) {
			plan.notEntered.push( { field, labels: labelsOf( candidates ) } );
			plan.needsSpace ||= ! parts;
		} else if ( ! entries.length ) {
			plan.unplaced.push( field );
		}
	}
	return plan;
}

/** The labels of required fields that are still empty, such as a telephone number or a consent box. */
export const stillRequired = ( { form }: ContactForm ): string[] =>
	labelsOf(
		[
			...form.querySelectorAll< HTMLInputElement >(
				':is(input,textarea,select):is([required],[aria-required=true]),.wpcf7-acceptance:not(.optional) input'
			),
		].filter(
			( control ) =>
				isSeen( control ) &&
				( control.type === 'checkbox'
					? ! control.checked
					: control.validity.valueMissing || ! control.value )
		)
	);
