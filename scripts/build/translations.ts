import type { GetTextTranslations } from 'gettext-parser';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ROOT } from '../lib/project';

export const LANGUAGES = join( ROOT, 'languages' );

/** The translations in languages/, by locale. */
export async function readCatalogues(): Promise< Map< string, GetTextTranslations > > {
	const { po } = await import( 'gettext-parser' );
	const catalogues = new Map< string, GetTextTranslations >();
	for ( const file of await readdir( LANGUAGES ) ) {
		const locale = file.match( /-(\w+)\.po$/ )?.[ 1 ];
		if ( locale ) {
			catalogues.set( locale, po.parse( await readFile( join( LANGUAGES, file ) ) ) );
		}
	}
	return catalogues;
}

/** Writes what WordPress loads: a .mo file for PHP, and a JSON file for each of these bundles. */
export async function buildTranslations( bundles: string[] ): Promise< void > {
	const { mo } = await import( 'gettext-parser' );
	for ( const [ locale, catalogue ] of await readCatalogues() ) {
		const prefix = join( LANGUAGES, `webmcp-lab-${ locale }` );
		await writeFile( `${ prefix }.mo`, mo.compile( catalogue ) );

		const messages = {
			...Object.fromEntries(
				Object.values( catalogue.translations[ '' ] ?? {} ).map( ( { msgid, msgstr } ) => [
					msgid,
					msgstr,
				] )
			),
			'': {
				lang: locale,
				'plural-forms': catalogue.headers[ 'Plural-Forms' ],
			},
		};
		for ( const bundle of bundles ) {
			await writeFile(
				`${ prefix }-webmcp-lab-${ basename( bundle, '.js' ) }.json`,
				JSON.stringify( { locale_data: { messages } } )
			);
		}
	}
}
