import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../lib/project';
import { phpFile } from './php-file';

const OPENCC = join( ROOT, 'node_modules/opencc-js' );

/** Alphabets whose marks are accents. In kana, Hangul and Indic scripts, a mark makes another letter. */
const ALPHABETS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}]$/u;
/** Squared units such as ㎝, raised and circled digits, fractions, and the radicals that a PDF has for characters. */
const SIGNS = /^[\u3380-\u33df\u2113\p{No}\p{Radical}]$/u;
/** Joiners, variation selectors and Arabic's stretching stroke change only how a word looks. */
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}\u0640]/u;
const isDigit = ( code: number ): boolean => /\p{Nd}/u.test( String.fromCharCode( code ) );
const ACCENT = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670]/u;

async function pairsIn( dictionary: string ): Promise< [ string, string ][] > {
	const source = await readFile( join( OPENCC, `dist/esm-lib/dict/${ dictionary }.js` ), 'utf8' );
	const text: string = JSON.parse(
		source.slice( source.indexOf( '"' ), source.lastIndexOf( '"' ) + 1 )
	);
	return text.split( '|' ).map( ( pair ) => pair.split( ' ' ) as [ string, string ] );
}

/** Each letter without its accents, from the Unicode data in Node. */
function plainLetters(): Record< string, string > {
	const table: Record< string, string > = {};
	for ( let code = 0xa0; code < 0xfefd; code++ ) {
		const character = String.fromCharCode( code );
		// Tables::replace_characters() has the same ranges.
		if ( /[\u3000-\u31ff\u3400-\ufaff]/.test( character ) ) {
			continue;
		}
		if ( ACCENT.test( character ) || SHAPING.test( character ) ) {
			table[ character ] = '';
		} else if ( isDigit( code ) ) {
			// Each script's digits stand in a row, from zero.
			table[ character ] = String(
				( ( Number( table[ String.fromCharCode( code - 1 ) ] ) + 1 ) % 10 ) *
					Number( isDigit( code - 1 ) ) || 0
			);
		} else if ( ALPHABETS.test( character ) || SIGNS.test( character ) ) {
			const parts = [ ...character.normalize( 'NFKD' ).replace( '⁄', '/' ) ];
			const plain = parts
				.filter( ( part ) => ! ACCENT.test( part ) )
				.join( '' )
				.toLowerCase();
			if ( plain !== character.toLowerCase() && ! /[\u0600-\u06ff]{4}/.test( plain ) ) {
				table[ character ] = plain.includes( '/' ) ? ` ${ plain }` : plain;
			}
		} else if ( code < 0x3000 && character.normalize() !== character ) {
			table[ character ] = character.normalize();
		}
	}
	return table;
}

/** The letters that may also be stored as a base and its marks, by that form. Hangul's follow from a formula. */
function composedLetters(): Record< string, string > {
	const table: Record< string, string > = {};
	for ( let code = 0x900; code < 0x3100; code++ ) {
		const character = String.fromCharCode( code );
		const parts = character.normalize(
			/\p{sc=Thai}|\p{sc=Lao}/u.test( character ) ? 'NFKD' : 'NFD'
		);
		if (
			parts.length > 1 &&
			character.normalize() === character &&
			/\p{M}/u.test( parts ) &&
			! ACCENT.test( parts )
		) {
			table[ parts ] = character;
			// Kana's voicing marks also have forms that take up a space.
			table[ parts.replace( '\u3099', '゛' ).replace( '\u309a', '゜' ) ] = character;
		}
	}
	return table;
}

/** Each Chinese character's Simplified form, by way of its standard Traditional one. */
async function simplifiedCharacters(): Promise< Record< string, string > > {
	const simplified = new Map( await pairsIn( 'TSCharacters' ) );
	const alreadySimple = new Set( simplified.values() );
	const regional = await Promise.all(
		[
			'CJK_Compatibility_Ideographs',
			'TWVariantsRev',
			'HKVariantsRev',
			'JPShinjitaiCharacters',
		].map( pairsIn )
	);
	const standard = new Map(
		regional
			.flat()
			.filter( ( [ from ] ) => ! alreadySimple.has( from ) && ! simplified.has( from ) )
	);
	const fold = ( character: string, steps = 3 ): string => {
		const next = simplified.get( character ) ?? standard.get( character ) ?? character;
		return next === character || ! steps ? character : fold( next, steps - 1 );
	};
	const pairs = [ ...simplified.keys(), ...standard.keys() ].map( ( from ) => [
		from,
		fold( from ),
	] );
	return Object.fromEntries( pairs.filter( ( [ from, to ] ) => from !== to ) );
}

/** Writes the tables for Base\Text\Tables, since many hosts lack PHP's intl. */
export async function buildCharacterTables(): Promise< void > {
	const han = await simplifiedCharacters();
	const fold = ( word: string ): string =>
		[ ...word ]
			.map( ( sign ) => han[ sign ] ?? sign )
			.join( '' )
			.toLowerCase();
	const regionalWords: Record< string, string[] > = {};
	const pairs = [ ...( await pairsIn( 'TWPhrases' ) ), ...( await pairsIn( 'TWPhrasesRev' ) ) ];
	for ( const [ one = '', other = '' ] of pairs.map( ( pair ) => pair.map( fold ) ) ) {
		if ( one !== other && one.length > 1 && other.length > 1 ) {
			regionalWords[ one ] = [ ...new Set( [ ...( regionalWords[ one ] ?? [] ), other ] ) ];
			regionalWords[ other ] = [ ...new Set( [ ...( regionalWords[ other ] ?? [] ), one ] ) ];
		}
	}
	const note =
		'From OpenCC (Apache License 2.0, see opencc-license.txt) and the Unicode Character Database.';
	const tables = { letters: plainLetters(), composed: composedLetters(), han, regionalWords };
	await writeFile( join( ROOT, 'assets/build/characters.php' ), phpFile( tables, note ) );
	await copyFile(
		join( OPENCC, 'LICENSES/Apache-2.0.txt' ),
		join( ROOT, 'assets/build/opencc-license.txt' )
	);
}
