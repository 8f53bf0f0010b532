/** Strings become text nodes, so nothing from a shop or an agent can turn into markup. */
export type Child = Node | string | false | null | undefined;

type Props< Element > = Partial< Omit< Element, 'style' > > & {
	[ aria: `aria-${ string }` ]: string;
};

const present = ( children: Child[] ): ( Node | string )[] =>
	children.filter( ( child ): child is Node | string => Boolean( child ) );

export function el< Tag extends keyof HTMLElementTagNameMap >(
	tag: Tag,
	props: Props< HTMLElementTagNameMap[ Tag ] > = {},
	...children: Child[]
): HTMLElementTagNameMap[ Tag ] {
	const element = document.createElement( tag );
	element.append( ...present( children ) );
	for ( const [ name, value ] of Object.entries( props ) ) {
		if ( name.startsWith( 'aria-' ) ) {
			element.setAttribute( name, String( value ) );
		} else {
			Reflect.set( element, name, value );
		}
	}
	return element;
}

export const fill = ( parent: Element, ...children: Child[] ): void =>
	parent.replaceChildren( ...present( children ) );

let lastId = 0;
const newId = (): string => `lab-${ ++lastId }`;

export function panel( title: string, ...children: Child[] ): HTMLElement {
	const heading = el( 'h2', { id: newId() }, title );
	return el(
		'section',
		{ className: 'panel', 'aria-labelledby': heading.id },
		heading,
		...children
	);
}

export function field( label: string, control: HTMLElement ): HTMLElement {
	control.id ||= newId();
	return el(
		'div',
		{ className: 'field' },
		el( 'label', { htmlFor: control.id }, label ),
		control
	);
}

export const button = (
	label: string,
	onclick: () => unknown,
	className = ''
): HTMLButtonElement =>
	el( 'button', { type: 'button', className, onclick }, label );

/** A form that runs its action in the page and is never sent anywhere. */
export const form = (
	action: () => unknown,
	...children: Child[]
): HTMLFormElement =>
	el(
		'form',
		{
			noValidate: true,
			onsubmit( event: Event ) {
				event.preventDefault();
				action();
			},
		},
		...children
	);

export const column = ( ...children: Child[] ): HTMLElement =>
	el( 'div', { className: 'column' }, ...children );

export const row = ( ...children: Child[] ): HTMLElement =>
	el( 'div', { className: 'row' }, ...children );

export const muted = ( text: string ): HTMLElement =>
	el( 'p', { className: 'muted' }, text );

export const warning = ( text: string ): HTMLElement =>
	el( 'p', { className: 'warning' }, text );

/** Screen readers announce whatever is put into it. */
export const liveRegion = (): HTMLElement => el( 'div', { role: 'status' } );

export const json = ( value: unknown ): HTMLElement =>
	el( 'pre', {}, JSON.stringify( value, null, 2 ) );

export function download( name: string, type: string, text: string ): void {
	const href = URL.createObjectURL( new Blob( [ text ], { type } ) );
	el( 'a', { href, download: name } ).click();
	setTimeout( () => URL.revokeObjectURL( href ), 60_000 );
}
