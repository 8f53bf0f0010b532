import { el } from './elements';

interface Markup {
	tag: string;
	attributes: Record< string, string >;
	children: ( Markup | string )[];
}

/** A view that the reports share, as an element of this page. */
export function toElement( { tag, attributes, children }: Markup ): HTMLElement {
	const element = el(
		tag as 'div',
		{},
		...children.map( ( child ) => ( typeof child === 'string' ? child : toElement( child ) ) )
	);
	Object.entries( attributes ).forEach( ( pair ) => element.setAttribute( ...pair ) );
	return element;
}
