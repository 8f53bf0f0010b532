import type { GetTextTranslation } from 'gettext-parser';
import { readCatalogues } from '../build/translations';

type Messages = Record< string, GetTextTranslation >;

export async function messageTemplate( messages: Messages ): Promise< string > {
	const { po } = await import( 'gettext-parser' );
	const headers = {
		'Project-Id-Version': 'WebMCP Lab',
		'Content-Type': 'text/plain; charset=utf-8',
		'X-Domain': 'webmcp-lab',
	};
	return po
		.compile( { charset: 'utf-8', headers, translations: { '': messages } }, { foldLength: 0 } )
		.toString();
}

const placeholders = ( text: string ): string => String( text.match( /%(\d\$)?[sd]/g )?.sort() );

/** A line for each message that a translation lacks, gets wrong, or keeps in vain. */
export async function translationFaults( wanted: Messages ): Promise< string[] > {
	const withContext = Object.values( wanted )
		.filter( ( { msgctxt } ) => msgctxt )
		.map( ( { msgid } ) => `The build carries no contexts, so use __() for: ${ msgid }` );
	const ofLocales = [ ...( await readCatalogues() ) ].flatMap(
		( [ locale, { translations } ] ) => {
			const given = translations[ '' ] ?? {};
			const fits = ( { msgid, msgid_plural: plural }: GetTextTranslation ): boolean => {
				const text = given[ msgid ]?.msgstr.at( -1 );
				return !! text && placeholders( text ) === placeholders( plural ?? msgid );
			};
			return [
				...Object.values( wanted )
					.filter( ( message ) => ! fits( message ) )
					.map(
						( { msgid, comments } ) =>
							`${ locale } lacks (${ comments?.reference }): ${ msgid }`
					),
				...Object.keys( given )
					.filter( ( msgid ) => msgid && ! wanted[ msgid ] )
					.map( ( msgid ) => `${ locale } does not need: ${ msgid }` ),
			];
		}
	);
	return [ ...withContext, ...ofLocales ];
}
