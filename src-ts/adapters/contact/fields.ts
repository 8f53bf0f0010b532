import { DRAFT_FIELDS, type Draft } from '../../core/contact';

export type Control = HTMLInputElement | HTMLTextAreaElement;
export type Role = keyof Draft | 'firstName' | 'lastName';

export interface ContactForm {
	form: HTMLFormElement;
	controls: Partial< Record< Role, Control > >;
}

/** Forms that also ask for an e-mail address and a text, and that publish or order when sent. */
const OTHER_FORMS =
	'#commentform,.comment-form,[action*="wp-comments-post"],.checkout,.cart,.wc-block-components-form,[role=search]';

const TRAP = /honey|leave.{0,20}(blank|empty)|do not fill|留空|勿填|(^|[\W_])hp([\W_]|$)/i;

/** In order: the first to match decides. Null is a field that the draft has nothing for. */
const MEANINGS: [ RegExp, Role | null ][] = [
	[ /mail|郵件|信箱|邮[箱件]|電郵|メール/, 'email' ],
	[
		/compan|organi[sz]|business|user.?name|nick|middle|product|phone|\btel\b|url|website|job|honorific|公司|單位|商品|產品|電話|手機|職稱/,
		null,
	],
	[ /subject|topic|主旨|主題|標題|主题|标题|件名/, 'subject' ],
	[ /first.*last|full.?name|姓名/, 'name' ],
	[ /first|given|fname|^名$/, 'firstName' ],
	[ /last|family|surname|lname|姓氏|^姓$/, 'lastName' ],
	[ /name|名字|大名|稱呼|聯絡人|名前|氏名/, 'name' ],
];

export const labelOf = ( control: Control | HTMLSelectElement ): string =>
	(
		control.labels?.[ 0 ]?.textContent ||
		control.ariaLabel ||
		control.getAttribute( 'placeholder' ) ||
		''
	)
		.replace( /[\s*＊:：]+/g, ' ' )
		.trim();

/** Honeypots hide by style, by size, inside a collapsed box, or off the page. */
export function isSeen( control: Element ): boolean {
	const box = control.getBoundingClientRect();
	if (
		! control.checkVisibility( { visibilityProperty: true } ) ||
		getComputedStyle( control ).opacity === '0' ||
		box.width < 5 ||
		box.height < 5 ||
		box.right + scrollX < 0 ||
		box.bottom + scrollY < 0 ||
		box.left + scrollX > 3 * innerWidth
	) {
		return false;
	}
	// Above the form, a box that is still transparent is waiting to fade in.
	for (
		let wrapper = control.parentElement;
		wrapper && wrapper.localName !== 'form';
		wrapper = wrapper.parentElement
	) {
		const { overflow, opacity, clip } = getComputedStyle( wrapper );
		if (
			opacity === '0' ||
			clip !== 'auto' ||
			( overflow !== 'visible' && Math.min( wrapper.offsetWidth, wrapper.offsetHeight ) < 5 )
		) {
			return false;
		}
	}
	return true;
}

function roleOf( control: Control ): Role | null {
	if ( control.type === 'email' ) {
		return 'email';
	}
	if ( control.type === 'textarea' ) {
		return 'message';
	}
	const clues = [
		control.getAttribute( 'autocomplete' ),
		labelOf( control ),
		control.name,
		control.id,
	];
	for ( const clue of control.type === 'text' ? clues : [] ) {
		const meaning = MEANINGS.find( ( [ pattern ] ) =>
			pattern.test( clue?.normalize( 'NFKC' ).toLowerCase() ?? '' )
		);
		if ( meaning ) {
			return meaning[ 1 ];
		}
	}
	return null;
}

const isMessage = ( control: Control ): boolean =>
	/message|comment|內容|訊息|留言/i.test( labelOf( control ) + control.name );

function controlsOf( form: HTMLFormElement, seen: typeof isSeen ): ContactForm[ 'controls' ] {
	const controls: ContactForm[ 'controls' ] = {};
	for ( const control of form.querySelectorAll< Control >( 'input,textarea' ) ) {
		const role = roleOf( control );
		if (
			! role ||
			control.matches( ':disabled,[readonly],[tabindex="-1"]' ) ||
			control.closest( '[hidden],[aria-hidden=true]' ) ||
			TRAP.test( `${ labelOf( control ) } ${ control.name } ${ control.className }` ) ||
			! seen( control )
		) {
			continue;
		}
		const earlier = controls[ role ];
		if (
			! earlier ||
			( role === 'message' && isMessage( control ) && ! isMessage( earlier ) )
		) {
			controls[ role ] = control;
		}
	}
	return controls;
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
		DRAFT_FIELDS.filter( ( field ) => controls[ field ] ).length +
		( form.closest( 'footer,aside' ) ? 0 : DRAFT_FIELDS.length ) -
		// Of two equal forms, the one that asks for less is the likelier to be for contact.
		form.querySelectorAll( 'select,input:not([type=hidden])' ).length / 100;
	return [ ...page.querySelectorAll< HTMLFormElement >( `form:not(${ OTHER_FORMS })` ) ]
		.filter(
			( form ) =>
				! form.querySelector( '[type=password]' ) && ! otherPurpose.test( wordsOf( form ) )
		)
		.map( ( form ) => ( { form, controls: controlsOf( form, seen ) } ) )
		.filter( ( { controls } ) => controls.email && controls.message )
		.sort( ( a, b ) => score( b ) - score( a ) )[ 0 ];
}
