/** A number as it stands in a text. */
export interface Numeral {
	/** The likeliest first: "1.290" is a thousand in one country and a fraction in another. */
	readings: number[];
	start: number;
	end: number;
}

const HAN_DIGITS = [
	'零〇',
	'一壹',
	'二兩两貳',
	'三參叁',
	'四肆',
	'五伍',
	'六陸',
	'七柒',
	'八捌',
	'九玖',
];
const HAN_UNITS: Record< string, number > = {
	十: 10,
	拾: 10,
	百: 100,
	佰: 100,
	千: 1000,
	仟: 1000,
	萬: 1e4,
	万: 1e4,
};

const SMALL =
	'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
		' '
	);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split( ' ' );

const DIGIT = `[${ HAN_DIGITS.join( '' ) }]`;
const UNIT = `[${ Object.keys( HAN_UNITS ).join( '' ) }]`;
const WORD = `(?:${ [ ...SMALL, ...TENS ].join( '|' ) })\\b`;

const NUMERAL = new RegExp(
	[
		`(?<han>(?:(?:(?<![\\d,.])\\d+(?:\\.\\d+)? ?|${ DIGIT }{1,2})${ UNIT }+|十(?!分))+(?:\\d+|${ DIGIT }{1,2})?|${ DIGIT }{3,}(?= ?[元塊]))`,
		`(?<words>\\b${ WORD }(?:(?:[ -]|(?<=hundred|thousand),? (?:and )?)(?:${ WORD }|hundred|thousand))*)`,
		String.raw`(?<![\d.])(?:\d{1,3}(?: \d{3})+(?:,\d{1,2})?(?!\d)|\d{1,3}(?:\.\d{3})+(?:,\d{1,2})?(?!\d)|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+,\d{1,2}(?![\d,])|\d+(?:\.\d+)?(?:k\b)?)`,
	].join( '|' ),
	'g'
);

function hanValue( written: string ): number {
	let [ total, pending, lastUnit ] = [ 0, 0, 10 ];
	for ( const part of written.match( /[\d.]+|\S/g ) ?? [] ) {
		const unit = HAN_UNITS[ part ];
		if ( unit ) {
			total = unit === 1e4 ? ( total + pending ) * unit : total + ( pending || 1 ) * unit;
			[ pending, lastUnit ] = [ 0, unit ];
		} else if ( /\d/.test( part ) ) {
			pending = Number( part );
		} else {
			const digit = HAN_DIGITS.findIndex( ( forms ) => forms.includes( part ) );
			pending = pending * 10 + digit;
			lastUnit = digit ? lastUnit : 10;
		}
	}
	// In speech the last unit is dropped: 兩千五 is 2,500.
	return Math.round( total + ( pending < 10 ? ( pending * lastUnit ) / 10 : pending ) );
}

function wordsValue( written: string ): number {
	let [ total, pending ] = [ 0, 0 ];
	for ( const word of written.match( /[a-z]+/g ) ?? [] ) {
		if ( word === 'thousand' ) {
			[ total, pending ] = [ total + pending * 1000, 0 ];
		} else if ( word === 'hundred' ) {
			pending *= 100;
		} else if ( word !== 'and' ) {
			pending += TENS.includes( word )
				? 20 + 10 * TENS.indexOf( word )
				: SMALL.indexOf( word );
		}
	}
	return total + pending;
}

function digitReadings( written: string ): number[] {
	if ( written.endsWith( 'k' ) ) {
		return [ Math.round( 1000 * parseFloat( written ) ) ];
	}

	const withComma = Number( written.replace( /[. ]/g, '' ).replace( ',', '.' ) );
	const isTwoNumbers = / |^\d+,\d{1,2}$/.test( written );
	if ( isTwoNumbers ) {
		return [ withComma, ...written.split( /[ ,]/ ).map( Number ) ];
	}
	const withPoint = Number( written.replaceAll( ',', '' ) );
	if ( ! /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test( written ) ) {
		return [ withPoint ];
	}
	return /^\d+\.\d+$/.test( written ) ? [ withComma, withPoint ] : [ withComma ];
}

/** The numbers in lower-case, half-width text: in digits, Chinese numerals or English words. */
export const findNumerals = ( text: string ): Numeral[] =>
	[ ...text.matchAll( NUMERAL ) ].map( ( { 0: written, index, groups: { han, words } = {} } ) => {
		const inWords = han ? hanValue( han ) : words && wordsValue( words );
		return {
			readings: typeof inWords === 'number' ? [ inWords ] : digitReadings( written ),
			start: index,
			end: index + written.length,
		};
	} );
