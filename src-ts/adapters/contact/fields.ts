import { DRAFT_FIELDS, type Draft } from '../../core/contact';
import { labelOf, type AnyControl } from './labels';
import { asksForName, isNameByCodeAlone, roleOf, type Role } from './roles';
import { isSeen } from './visibility';

export type Control = HTMLInputElement | HTMLTextAreaElement;

interface Field {
	role?: Role;
	control: AnyControl;
}

export interface ContactForm {
	form: HTMLFormElement;
	controls: Partial< Record< keyof Draft | 'firstName' | 'lastName', Control > >;
	/** The other visible fields that may be for a part of a draft: those of unknown purpose, lists and locked ones. */
	others: Field[];
}

/** Forms that also ask for an e-mail address and a text, and that publish or order when sent. */
const OTHER_FORMS =
	'#commentform,.comment-form,[action*="wp-comments-post"],.checkout,.cart,.wc-block-components-form,[role=search]';

const TRAP = /honey|leave.{0,20}(blank|empty)|do not fill|留空|勿填|(^|[\W_])hp([\W_]|$)/i;

const isMessage = ( control: Control ): boolean =>
	/message|comment|內容|内容|訊息|留言|本文|nachricht|mensaje/i.test(
		labelOf( control ) + control.name
	);

/** Beside one half of a name, a field for "name" is the other half. Alone, it is the whole. */
function withNameSettled( {
	fullName,
	name,
	firstName,
	lastName,
	...rest
}: Partial< Record< Role, Control > > ): ContactForm[ 'controls' ] {
	const [ first, last ] = [
		firstName ?? ( lastName && name ),
		lastName ?? ( firstName && name ),
	];
	if ( first && last ) {
		return { ...rest, firstName: first, lastName: last };
	}
	// An owner may switch off one half of a form plugin's name field, and call the other "Your name".
	const half = first ?? last;
	const whole = fullName ?? name ?? ( half && asksForName( half ) ? half : undefined );
	if ( whole ) {
		return { ...rest, name: whole };
	}
	return { ...rest, ...( first && { firstName: first } ), ...( last && { lastName: last } ) };
}

/** Whether a field for "name" and the next may be the halves of a name, in an order that nothing tells. */
const mayBeHalves = ( name: Control, next?: Field ): boolean =>
	next?.control.type === 'text' &&
	( next.role
		? next.role === 'name' && labelOf( next.control ) === labelOf( name )
		: isNameByCodeAlone( name ) );

const isForShopper = ( control: Control, seen: typeof isSeen ): boolean =>
	! control.matches( '[tabindex="-1"]' ) &&
	! control.closest( '[hidden],[aria-hidden=true]' ) &&
	! TRAP.test( `${ labelOf( control ) } ${ control.name } ${ control.className }` ) &&
	seen( control );

function read( form: HTMLFormElement, seen: typeof isSeen ): ContactForm {
	const fields = [
		...form.querySelectorAll< Control >( 'input:not([type=hidden]),textarea,select' ),
	]
		.filter( ( control ) => isForShopper( control, seen ) )
		.map( ( control ) => ( { role: roleOf( control ), control } ) );
	const nameAt = fields.findIndex( ( { role } ) => role === 'name' );
	const name = fields[ nameAt ]?.control;
	const isNameInDoubt = name && mayBeHalves( name, fields[ nameAt + 1 ] );

	const controls: Partial< Record< Role, Control > > = {};
	const others: Field[] = [];
	for ( const { role, control } of fields.filter( ( field ) => field.role !== 'other' ) ) {
		const earlier = role && controls[ role ];
		if (
			! role ||
			( role === 'name' && isNameInDoubt ) ||
			control.matches( 'select,[type=radio],:disabled,[readonly]' )
		) {
			others.push( { role, control } );
		} else if (
			! earlier ||
			( role === 'message' && isMessage( control ) && ! isMessage( earlier ) )
		) {
			controls[ role ] = control;
		}
	}
	return { form, controls: withNameSettled( controls ), others };
}

/** What a form asks for. A list of subjects or a consent box may name anything, so those are left out. */
const wordsOf = ( form: HTMLFormElement ): string =>
	[
		...form.querySelectorAll< Control >(
			'legend,h1,h2,h3,h4,textarea,button,input:not([type=hidden],[type=checkbox],[type=radio])'
		),
	]
		.map( ( control ) =>
			control.matches( 'textarea,input:not([type=submit])' )
				? `${ labelOf( control ) } ${ control.name }`
				: control.textContent || control.value
		)
		.join( ' ' );

/** Equal for the same form on two pages, such as one in the footer. */
export const signatureOf = ( { controls, form }: ContactForm ): string =>
	[ ...Object.values( controls ), ...form.querySelectorAll< Control >( 'select,[type=file]' ) ]
		.map( ( control ) => `${ control.name } ${ labelOf( control ) }` )
		.join() + ( form.querySelector( '[type=submit],button' )?.textContent?.trim() ?? '' );

/** The form with a place for most of a draft. It needs an e-mail field and a message field. */
export function findContactForm(
	page: Document,
	otherPurpose: RegExp,
	seen = isSeen
): ContactForm | undefined {
	const score = ( { form, controls }: ContactForm ): number =>
		Number( Boolean( controls.name ?? controls.firstName ?? controls.lastName ) ) +
		Number( Boolean( controls.subject ) ) +
		( form.closest( 'footer,aside' ) ? 0 : DRAFT_FIELDS.length ) -
		// Of two equal forms, the one that asks for less is the likelier to be for contact.
		form.querySelectorAll( 'select,input:not([type=hidden])' ).length / 100;
	return [ ...page.querySelectorAll< HTMLFormElement >( `form:not(${ OTHER_FORMS })` ) ]
		.filter(
			( form ) =>
				! form.querySelector( '[type=password]' ) && ! otherPurpose.test( wordsOf( form ) )
		)
		.map( ( form ) => read( form, seen ) )
		.filter( ( { controls } ) => controls.email && controls.message )
		.sort( ( a, b ) => score( b ) - score( a ) )[ 0 ];
}
