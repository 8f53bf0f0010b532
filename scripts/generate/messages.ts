import type { GetTextTranslation } from 'gettext-parser';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readCatalogues } from '../build/translations';
import { ROOT } from '../lib/project';

const LITERAL = String.raw`('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")`;

/** The linters allow only literals in these calls, so one pattern serves PHP and TypeScript. */
const CALL = new RegExp(
	String.raw`(?:/\* (translators:[^*]*) \*/[^;]*?)?\b(?:(?:esc_html|esc_attr)?_[_e]\(\s*${ LITERAL }|_n\(\s*${ LITERAL },\s*${ LITERAL })`,
	'g'
);

const unquote = ( literal: string ): string =>
	literal.slice( 1, -1 ).replace( /\\(['"\\])/g, '$1' );

async function findMessages(): Promise< Record< string, GetTextTranslation > > {
	const messages: Record< string, GetTextTranslation > = {};
	for ( const folder of [ 'includes', 'src-ts' ] ) {
		const files = await readdir( join( ROOT, folder ), {
			recursive: true,
		} );
		for ( const file of files.filter( ( name ) => /\.(php|ts)$/.test( name ) ).sort() ) {
			const source = await readFile( join( ROOT, folder, file ), 'utf8' );
			for ( const [ , extracted, single, singular = '', plural ] of source.matchAll(
				CALL
			) ) {
				const msgid = unquote( single ?? singular );
				messages[ msgid ] ??= {
					msgid,
					msgstr: plural ? [ '', '' ] : [ '' ],
					...( plural && { msgid_plural: unquote( plural ) } ),
					comments: {
						extracted,
						reference: join( folder, file ).replaceAll( '\\', '/' ),
					},
				};
			}
		}
	}
	return messages;
}

export async function messageTemplate(): Promise< string > {
	const { po } = await import( 'gettext-parser' );
	const headers = {
		'Project-Id-Version': 'WebMCP Lab',
		'Content-Type': 'text/plain; charset=utf-8',
		'X-Domain': 'webmcp-lab',
	};
	return po
		.compile(
			{
				charset: 'utf-8',
				headers,
				translations: { '': await findMessages() },
			},
			{ foldLength: 0 }
		)
		.toString();
}

const placeholders = ( text: string ): string => String( text.match( /%(\d\$)?[sd]/g )?.sort() );

/** A line for each message that a translation lacks, gets wrong, or keeps in vain. */
export async function translationFaults(): Promise< string[] > {
	const wanted = await findMessages();
	return [ ...( await readCatalogues() ) ].flatMap( ( [ locale, { translations } ] ) => {
		const given = translations[ '' ] ?? {};
		const fits = ( msgid: string, [ text ]: string[] = [] ): boolean =>
			!! text && placeholders( text ) === placeholders( msgid );
		return [
			...Object.keys( wanted )
				.filter( ( msgid ) => ! fits( msgid, given[ msgid ]?.msgstr ) )
				.map( ( msgid ) => `${ locale } lacks: ${ msgid }` ),
			...Object.keys( given )
				.filter( ( msgid ) => msgid && ! wanted[ msgid ] )
				.map( ( msgid ) => `${ locale } no longer needs: ${ msgid }` ),
		];
	} );
}
