import { fold, withCommasApart } from './text';

/** A sentence of an answer, an item of a list, or a row of a table. */
export interface Sentence {
	/** As it was written. */
	quote: string;
	/** Folded, and without Markdown or addresses. A row reads as "heading: cell, heading: cell". */
	text: string;
	/** The line that opens its list, folded. */
	heading: string;
	isBlockQuote: boolean;
}

export const QUOTATION = /"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』/g;

const SENTENCE = new RegExp(
	String.raw`(?:${ QUOTATION.source }|https?:\S*[\w/]|\b(?:e\.g|i\.e|incl|excl|approx|vs)\.|\bno\.(?= ?\d)|\.(?=[\p{L}\d])|[^.。!?！？;；])+[.。!?！？;；]*`,
	'giu'
);

const BULLET = /^\s*(?:[-*+•·]|\d{1,2}[.)、])\s+/;

const RULE = /^[\s|:]*-[\s|:-]*$/;

/** A row that sums up has its own label, whatever column its amount stands in. */
const SUMMING_UP =
	/^(\w+ )?(total|subtotal|shipping|delivery|tax|discount)|^.{0,2}(計|總額|運費|稅|折扣)/;

export const plainText = ( text: string ): string =>
	fold(
		withCommasApart( text )
			.replace( /\]\([^)\s]*\)|https?:\/\/[!-~]*[\w/]/g, ' ' )
			.replace( /[*`\uFE0F]|\b_+|_+\b|~~|\\(?=\$)/g, '' )
			.replace( /[—–]/g, ' - ' )
	).replace( /^(?:(?![❌✖⬜⏳🚫⛔])[\p{Extended_Pictographic}✓#>\s])+/u, '' );

const cellsOf = ( row: string ): string[] =>
	row
		.replace( /^\s*\||\|\s*$/g, '' )
		.split( '|' )
		.map( plainText );

function rowText( row: string, headings: string[] ): string {
	const cells = cellsOf( row );
	const filled = cells.filter( ( cell ) => /[^\s-]/.test( cell ) );
	if ( filled.length === 2 || SUMMING_UP.test( filled[ 0 ] ?? '' ) ) {
		return `${ filled[ 0 ] }: ${ filled.at( -1 ) }`;
	}
	return cells.map( ( cell, index ) => `${ headings[ index ] ?? '' }: ${ cell }` ).join( ', ' );
}

export function sentencesOf( answer: string ): Sentence[] {
	const lines = answer.split( /\r\n?|\n/ ).filter( ( line ) => line.trim() );
	let [ heading, columns ]: [ string, string[] ] = [ '', [] ];
	return lines.flatMap( ( line, index ): Sentence[] => {
		const next = lines[ index + 1 ] ?? '';
		if ( line.includes( '|' ) && next.includes( '|' ) && RULE.test( next ) ) {
			columns = cellsOf( line );
			return [];
		}
		if ( RULE.test( line ) ) {
			return [];
		}
		if ( /^\s*\|/.test( line ) || ( columns.length && line.includes( '|' ) ) ) {
			const text = rowText( line, columns );
			return [ { quote: line.trim(), text, heading: '', isBlockQuote: false } ];
		}
		const isItem = BULLET.test( line );
		const sentences = ( line.replace( BULLET, '' ).match( SENTENCE ) ?? [] ).map(
			( quote ) => ( {
				quote: quote.trim(),
				text: plainText( quote ),
				heading: isItem ? heading : '',
				isBlockQuote: /^\s*>/.test( line ),
			} )
		);
		columns = [];
		heading = isItem ? heading : ( sentences.findLast( ( { text } ) => text )?.text ?? '' );
		return sentences.filter( ( { text } ) => text );
	} );
}
