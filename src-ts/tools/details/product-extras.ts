import type { ProductAnswer } from '../../core/catalog';
import { splitText } from '../../core/paging';

type Extras = Pick< ProductAnswer, 'notes' | 'details' | 'related' >;

/** A text is not begun in less room than this. */
const LEAST_TEXT = 60;

const sizeOf = ( value: unknown ): number => JSON.stringify( value ).length;

/**
 * Spreads a product's notes, further tabs and upsells over the room that each page has left.
 *
 * @param extras What there is to give, in the order in which it matters.
 * @param roomOn In characters of JSON, by the page's index. Some page must have room.
 */
export function spreadExtras( extras: Extras, roomOn: ( index: number ) => number ): Extras[] {
	const { notes = '', details = [], related = [] } = extras;
	const pages: Extras[] = [ {} ];
	const last = (): Extras => pages.at( -1 ) as Extras;
	const roomWith = ( page: Extras ): number => roomOn( pages.length - 1 ) - sizeOf( page );

	function flow( whole: string, withText: ( text: string ) => Extras ): void {
		for ( let rest = whole; rest; ) {
			const room = roomWith( withText( '' ) );
			let text = rest.slice( 0, Math.max( 0, room ) + 1 );
			// JSON takes two characters for a line break or a quote.
			for ( let over; text && ( over = sizeOf( text ) - 2 - room ) > 0; ) {
				const length = text.length - Math.ceil( over / 6 );
				text = length > 1 ? ( splitText( text, length )[ 0 ] ?? '' ) : '';
			}
			if ( text.length >= Math.min( LEAST_TEXT, rest.length ) ) {
				pages[ pages.length - 1 ] = withText( text );
				rest = rest.slice( text.length );
			}
			if ( rest ) {
				pages.push( {} );
			}
		}
	}

	flow( notes, ( text ) => ( { ...last(), notes: text } ) );
	for ( const { title, text: whole } of details ) {
		flow( whole, ( text ) => ( {
			...last(),
			details: [ ...( last().details ?? [] ), { title, text } ],
		} ) );
	}
	for ( const { id, name } of related ) {
		const withIt = (): Extras => ( {
			...last(),
			related: [
				...( last().related ?? [] ),
				{ id, name: splitText( name, 200 )[ 0 ] ?? '' },
			],
		} );
		while ( roomWith( withIt() ) < 0 ) {
			pages.push( {} );
		}
		pages[ pages.length - 1 ] = withIt();
	}
	return pages;
}
