/** An element as data, so that the lab page and the HTML report can share their views. */
export interface Markup {
	tag: string;
	attributes: Record< string, string >;
	/** Strings are always text. */
	children: ( Markup | string )[];
}

export type Content = Markup | string | false | undefined;

export const h = (
	tag: string,
	attributes: Markup[ 'attributes' ],
	...children: Content[]
): Markup => ( {
	tag,
	attributes,
	children: children.filter( ( child ): child is Markup | string => Boolean( child ) ),
} );

export const badge = ( text: string, tone = '' ): Markup =>
	h( 'span', { class: `badge ${ tone }`.trim() }, text );

/** Each cell names its column, for a narrow screen on which the cells are stacked. */
export const table = (
	caption: string,
	headings: string[],
	rows: Content[][],
	foot?: Content[]
): Markup => {
	const line = ( [ first, ...rest ]: Content[] ): Markup =>
		h(
			'tr',
			{},
			h( 'th', { scope: 'row' }, first ),
			...rest.map( ( content, index ) =>
				h( 'td', { 'data-label': headings[ index + 1 ] ?? '' }, content )
			)
		);
	return h(
		'div',
		{
			class: 'scores',
			role: 'group',
			tabindex: '0',
			'aria-label': caption,
		},
		h(
			'table',
			{},
			h( 'caption', {}, caption ),
			h(
				'thead',
				{},
				h( 'tr', {}, ...headings.map( ( text ) => h( 'th', { scope: 'col' }, text ) ) )
			),
			h( 'tbody', {}, ...rows.map( line ) ),
			foot && h( 'tfoot', {}, line( foot ) )
		)
	);
};
