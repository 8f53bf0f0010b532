import type { Draft } from '../../core/contact';
import { labelOf, wrappersOf, type AnyControl } from './labels';

/**
 * `name` may be one half of a name, as "Nom" is beside "Prénom", and `fullName` may not.
 * `other` is known to take no part of a draft.
 */
export type Role = keyof Draft | 'fullName' | 'firstName' | 'lastName' | 'other';

const BY_AUTOCOMPLETE: Record< string, Role > = {
	name: 'name',
	'given-name': 'firstName',
	'family-name': 'lastName',
	email: 'email',
};

const OTHER_AUTOCOMPLETE =
	/^(tel|organization|address|street|postal|country|honorific|additional|nickname|username|url|bday|cc-)/;

/** In order: the first to match decides. */
const BY_WORD: [ RegExp, Role ][] = [
	[ /mail|郵件|信箱|邮[箱件]|電郵|メール|이메일|courriel|correo|\S@\S/, 'email' ],
	[
		/subject|topic|主旨|主題|標題|主题|标题|件名|題名|제목|betreff|sujet|objet|asunto/,
		'subject',
	],
	[
		/compan|organi[sz]|business|user.?name|nick|middle|product|phone|\btel\b|\burl\b|website|\bjob|honorific|kana|公司|單位|商品|產品|電話|电话|手機|職稱|会社|[フふ][リり][ガが][ナな]|カナ|かな|firm(a|en)|unternehmen|benutzer|t[eé]l[eé](f|ph)|soci[eé]t[eé]|entreprise|empresa|utilisateur|usuario/,
		'other',
	],
	[
		/first.*last|(full|complete).?name|姓名(?! ?\()|氏名(?! ?\()|성명|vor.*nachname|vollständig|nom complet|\bnom\b.*pr[eé]nom|pr[eé]nom.*\bnom\b|nombre (completo|y apellido)/,
		'fullName',
	],
	[ /first|given|forename|\bfname|(^|[ (])名($|[ )])|vorname|pr[eé]nom|de pila/, 'firstName' ],
	[
		/last|family|surname|\blname|姓氏|(^|[ (])[姓성]($|[ )])|苗字|nachname|familienname|famille|apellido/,
		'lastName',
	],
	[ /order|number|address|city|country|\bdate|captcha|訂單|地址|住所|驗證/, 'other' ],
	[ /name|姓名|名字|大名|稱呼|聯絡人|名前|氏名|이름|\bnom\b|nombre/, 'name' ],
];

/** The classes with which form plugins mark the box of a field's type, such as `wpforms-field-name-first`. */
const TYPE_CLASS =
	/(field|type)[-_]+name\b|name[-_]+(first|last|middle)|(first|last|middle)[-_]*name/;

const byWord = ( clue: string ): Role | undefined =>
	BY_WORD.find( ( [ pattern ] ) =>
		pattern.test( clue.normalize( 'NFKC' ).toLowerCase() )
	)?.[ 1 ];

/** What the markup calls the control. That is mostly English, whatever the shopper reads. */
const codeNamesOf = ( control: AnyControl ): string[] =>
	[
		control.name,
		control.id,
		...[ control, ...wrappersOf( control ) ]
			.flatMap( ( { classList } ) => [ ...classList ] )
			.filter( ( name ) => TYPE_CLASS.test( name ) ),
	].map( ( name ) => name.replace( /[^\p{L}]+/gu, ' ' ) );

/** Whether the shopper is asked for no more than "your name". "Nombre" and "名字" may mean the first alone. */
export const asksForName = ( control: AnyControl ): boolean =>
	byWord( labelOf( control ) ) === 'name' && ! /nombre|名字|이름/i.test( labelOf( control ) );

/** Whether only its name in the markup says "name". An owner who relabels it as a first name leaves that as it is. */
export const isNameByCodeAlone = ( control: AnyControl ): boolean =>
	control.autocomplete !== 'name' &&
	! byWord( labelOf( control ) ) &&
	! codeNamesOf( control ).some( ( name ) => /(field|type) name/.test( name ) );

/** Undefined if nothing tells. A clue that says only "name" gives way to one that says which. */
export function roleOf( control: AnyControl ): Role | undefined {
	if ( control.type === 'email' || control.inputMode === 'email' ) {
		return 'email';
	}
	if ( control.type === 'textarea' ) {
		return 'message';
	}
	const tokens = ( control.getAttribute( 'autocomplete' ) ?? '' ).toLowerCase().split( ' ' );
	if (
		! /^(text|select|radio)/.test( control.type ) ||
		/tel|numeric|decimal|url/.test( control.inputMode ) ||
		tokens.some( ( token ) => OTHER_AUTOCOMPLETE.test( token ) )
	) {
		return 'other';
	}
	const roles = [
		...tokens.map( ( token ) => BY_AUTOCOMPLETE[ token ] ),
		...[
			labelOf( control ),
			...codeNamesOf( control ),
			control.getAttribute( 'placeholder' ) ?? '',
		].map( byWord ),
	].filter( Boolean );
	const isOfName = ( role?: Role ): boolean => /name/i.test( role ?? '' );
	return roles[ 0 ] === 'name'
		? ( roles.find( ( role ) => role !== 'name' && ( isOfName( role ) || role === 'other' ) ) ??
				'name' )
		: roles[ 0 ];
}
