import { build, transform, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { CACHE, ROOT } from '../lib/project';

const FROM_CORE =
	/^(@wordpress\/(api-fetch|a11y|components|compose|data|date|element|hooks|i18n|keycodes|primitives|private-apis|url|warning)|react|react-dom|react\/jsx-runtime)$/;

const REACT_GLOBALS: Record< string, string > = {
	react: 'React',
	'react-dom': 'ReactDOM',
	'react/jsx-runtime': 'ReactJSXRuntime',
};

const globalOf = ( name: string ): string =>
	REACT_GLOBALS[ name ] ??
	name.replace( '@wordpress/', 'wp.' ).replace( /-(\w)/g, ( _, letter ) => letter.toUpperCase() );

const handleOf = ( name: string ): string =>
	name.replace( '@wordpress/', 'wp-' ).replace( '/', '-' );

/** WordPress ships these packages as globals, so its own copies are used. */
const coreCopies: Plugin = {
	name: 'core-copies',
	setup( bundler ) {
		bundler.onResolve( { filter: FROM_CORE }, ( { path } ) => ( { path, namespace: 'wp' } ) );
		bundler.onLoad( { filter: /./, namespace: 'wp' }, ( { path } ) => ( {
			contents: `module.exports = window.${ globalOf( path ) };`,
		} ) );
	},
};

/** An imported style sheet becomes its own text, minified. */
const stylesAsText: Plugin = {
	name: 'styles-as-text',
	setup( bundler ) {
		bundler.onLoad( { filter: /\.css$/ }, async ( { path } ) => ( {
			contents: (
				await transform( await readFile( path ), {
					loader: 'css',
					minify: true,
				} )
			).code,
			loader: 'text',
		} ) );
	},
};

/** Terser's output is 4% smaller than esbuild's once gzipped, and slow, so it is kept for what a shopper loads. */
async function compress( code: string ): Promise< string > {
	const kept = join( CACHE, 'minified', createHash( 'sha256' ).update( code ).digest( 'hex' ) );
	if ( existsSync( kept ) ) {
		return readFile( kept, 'utf8' );
	}
	const { minify } = await import( 'terser' );
	const { code: compressed = '' } = await minify( code, {
		ecma: 2020,
		compress: { passes: 2 },
		format: { ascii_only: true },
	} );
	await mkdir( dirname( kept ), { recursive: true } );
	await writeFile( kept, compressed );
	return compressed;
}

/** Builds each file at the top of src-ts/entries. Returns the bundles that hold translated text. */
export async function buildBundles(): Promise< string[] > {
	const entries = await readdir( join( ROOT, 'src-ts/entries' ) );
	const { metafile, outputFiles } = await build( {
		absWorkingDir: ROOT,
		entryPoints: entries
			.filter( ( file ) => /\.tsx?$/.test( file ) )
			.map( ( file ) => `src-ts/entries/${ file }` ),
		outdir: 'assets/build',
		bundle: true,
		minify: true,
		format: 'iife',
		target: 'es2022',
		jsx: 'automatic',
		plugins: [ coreCopies, stylesAsText ],
		metafile: true,
		write: false,
	} );
	const dependencies = Object.fromEntries(
		Object.entries( metafile.outputs ).map( ( [ file, { inputs } ] ) => [
			basename( file, '.js' ),
			Object.keys( inputs )
				.filter( ( input ) => input.startsWith( 'wp:' ) )
				.map( ( input ) => handleOf( input.slice( 'wp:'.length ) ) ),
		] )
	);
	await mkdir( join( ROOT, 'assets/build' ), { recursive: true } );
	await writeFile(
		join( ROOT, 'assets/build/dependencies.json' ),
		JSON.stringify( dependencies )
	);
	const translated = Object.keys( dependencies ).filter( ( name ) =>
		dependencies[ name ]?.includes( 'wp-i18n' )
	);
	for ( const { path, text } of outputFiles ) {
		// A shopper's bundles get their wording from PHP.
		const forShoppers = ! translated.includes( basename( path, '.js' ) );
		await writeFile( path, forShoppers ? await compress( text ) : text );
	}
	return translated;
}
