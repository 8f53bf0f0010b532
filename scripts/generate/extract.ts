import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from '@babel/core';
import type { GetTextTranslation } from 'gettext-parser';
import { WP_Pot as PhpExtractor } from 'wp-pot';
import { STOREFRONT_TOOLS } from '../../src-ts/tools';
import { ROOT } from '../lib/project';

const extractFromPhp = (): string =>
	new PhpExtractor( { pathsRelativeTo: ROOT } )
		.parse( join( ROOT, 'includes/**/*.php' ).replaceAll( '\\', '/' ) )
		.generatePot();

async function extractFromTypeScript(): Promise< string > {
	const scratch = await mkdtemp( join( tmpdir(), 'webmcp-lab-pot-' ) );
	const output = join( scratch, 'messages.pot' );
	// Babel keeps a plugin's state, and so its messages, only while this list is the same object.
	const plugins = [ [ '@wordpress/babel-plugin-makepot', { output } ] ];
	const files = await readdir( join( ROOT, 'src-ts' ), { recursive: true } );
	for ( const file of files.filter( ( name ) => /(?<!\.d)\.tsx?$/.test( name ) ).sort() ) {
		const filename = join( ROOT, 'src-ts', file );
		const source = await readFile( filename, 'utf8' );
		if ( source.includes( '@wordpress/i18n' ) ) {
			transformSync( source, {
				filename,
				plugins,
				configFile: false,
				code: false,
				parserOpts: {
					plugins: file.endsWith( 'x' ) ? [ 'typescript', 'jsx' ] : [ 'typescript' ],
				},
			} );
		}
	}
	const template = await readFile( output, 'utf8' );
	await rm( scratch, { recursive: true } );
	return template;
}

/** Every text to translate, by its English. */
export async function extractMessages(): Promise< Record< string, GetTextTranslation > > {
	const { po } = await import( 'gettext-parser' );
	const found = [ extractFromPhp(), await extractFromTypeScript() ].flatMap( ( template ) =>
		Object.values( po.parse( template ).translations ).flatMap( ( inContext ) =>
			Object.values( inContext )
		)
	);
	// The settings screen shows these.
	const titles = STOREFRONT_TOOLS.map( ( { title } ): GetTextTranslation => ( {
		msgid: title,
		msgstr: [ '' ],
		comments: { reference: 'src-ts/tools' },
	} ) );
	// WordPress translates it in the list of plugins.
	const [ , text = '' ] =
		( await readFile( join( ROOT, 'webmcp-lab.php' ), 'utf8' ) ).match(
			/Description: +(.+)/
		) ?? [];
	const description = { msgid: text, msgstr: [ '' ], comments: { reference: 'webmcp-lab.php' } };
	return Object.fromEntries(
		[ description, ...titles, ...found ]
			.filter( ( { msgid } ) => msgid )
			.map( ( message ) => {
				// Line numbers would change the template with every edit.
				const reference = message.comments?.reference?.split( /[:\s]/ )[ 0 ];
				return [
					message.msgid,
					{ ...message, comments: { ...message.comments, reference } },
				];
			} )
	);
}
