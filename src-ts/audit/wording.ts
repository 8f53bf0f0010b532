import { __, sprintf } from '@wordpress/i18n';
import type { Aspect, Check, Difference, Figure, Outcome } from './outcome';

export const aspectName = ( { aspect, part }: Difference ): string =>
	( {
		price: __( 'Price', 'webmcp-lab' ),
		currency: __( 'Currency', 'webmcp-lab' ),
		stock: __( 'In stock', 'webmcp-lab' ),
		choices: __( 'Required choices', 'webmcp-lab' ),
		visibility: __( 'Shown to guests', 'webmcp-lab' ),
		buyable: __( 'Can be bought', 'webmcp-lab' ),
		label: __( 'The button’s label', 'webmcp-lab' ),
		text: __( 'Text that the page hides', 'webmcp-lab' ),
		total: __( 'Total', 'webmcp-lab' ),
	} )[ aspect ] + ( part ? ` (${ part })` : '' );

export const sideNames = (): Record< 'tools' | 'page' | 'cart', string > => ( {
	tools: __( 'The tools say', 'webmcp-lab' ),
	page: __( 'The page shows', 'webmcp-lab' ),
	cart: __( 'The cart charges', 'webmcp-lab' ),
} );

export const statusName = ( status: Outcome[ 'status' ] ): string =>
	( {
		agrees: __( 'Agrees', 'webmcp-lab' ),
		differs: __( 'Differs', 'webmcp-lab' ),
		not_checked: __( 'Not checked', 'webmcp-lab' ),
		left_to_page: __( 'Left to its page', 'webmcp-lab' ),
	} )[ status ];

export function figureText( figure: Figure | undefined ): string {
	if ( typeof figure === 'boolean' ) {
		return figure ? __( 'Yes', 'webmcp-lab' ) : __( 'No', 'webmcp-lab' );
	}
	if ( figure === null ) {
		return __( 'None', 'webmcp-lab' );
	}
	return [ figure ?? '–' ]
		.flat()
		.map( ( value ) => value.toLocaleString( 'en' ) )
		.join( ' – ' );
}

export const problemText = ( problem = '' ): string =>
	( {
		not_loaded: __( 'The page did not finish loading.', 'webmcp-lab' ),
		closed: __(
			'The shop is closed to guests, as by a maintenance page or a login.',
			'webmcp-lab'
		),
		unreachable: __( 'The site has been out of reach for ten minutes.', 'webmcp-lab' ),
		unknown_layout: __( 'The price could not be read from this page.', 'webmcp-lab' ),
		nothing_to_buy: __(
			'None of the checked products can be bought by a guest without filling in a field.',
			'webmcp-lab'
		),
	} )[ problem ] ?? problem;

export const differenceText = ( difference: Difference ): string =>
	`${ aspectName( difference ) }: ${ Object.entries( sideNames() )
		.flatMap( ( [ side, name ] ) =>
			Reflect.get( difference, side ) === undefined
				? []
				: `${ name } ${ figureText( Reflect.get( difference, side ) ) }`
		)
		.join( '; ' ) }`;

const HOOKED_ON: Partial< Record< Aspect, keyof Check[ 'hooked' ] > > = {
	price: 'price',
	currency: 'price',
	total: 'total',
};

export function hookedText( { differences }: Outcome, { hooked }: Check ): string {
	const names = [
		...new Set(
			differences.flatMap( ( { aspect } ) => hooked[ HOOKED_ON[ aspect ] ?? 'form' ] )
		),
	];
	return names.length
		? sprintf(
				/* translators: %s: names of plugins. */
				__( 'Hooked on this: %s', 'webmcp-lab' ),
				names.join( ', ' )
			)
		: __(
				'No plugin is hooked on this in the usual places. Look at the theme, and at any page cache.',
				'webmcp-lab'
			);
}

export const countsText = ( { counts }: Pick< Check, 'counts' > ): string =>
	sprintf(
		/* translators: 1, 2, 3, 4: numbers of products. */
		__(
			'Agree: %1$d. Differ: %2$d. Not checked: %3$d. Left to their pages: %4$d.',
			'webmcp-lab'
		),
		counts.agrees,
		counts.differs,
		counts.not_checked,
		counts.left_to_page
	);
