/** Strings become text nodes, so nothing from a shop or an agent can turn into markup. */
export type Child = Node | string | false | null | undefined;

type Props< Element > = Partial< Omit< Element, 'style' > > & {
	[ attribute: `${ 'aria' | 'data' }-${ string }` ]: string;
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
		if ( name.includes( '-' ) ) {
			element.setAttribute( name, String( value ) );
		} else {
			Reflect.set( element, name, value );
		}
	}
	return element;
}

export const fill = ( parent: Element, ...children: Child[] ): void =>
	parent.replaceChildren( ...present( children ) );

export const button = (
	label: string,
	onclick: () => unknown,
	className = ''
): HTMLButtonElement => el( 'button', { type: 'button', className, onclick }, label );
