import { build, transform, type Plugin } from 'esbuild';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { minify } from 'terser';
import { ROOT } from '../lib/project';

/** WordPress ships this package as the global wp.i18n, and loads the translations into it. */
const wordpressI18n: Plugin = {
	name: 'wordpress-i18n',
	setup( bundler ) {
		bundler.onResolve( { filter: /^@wordpress\/i18n$/ }, ( { path } ) => ( {
			path,
			namespace: 'wp',
		} ) );
		bundler.onLoad( { filter: /./, namespace: 'wp' }, () => ( {
			contents: 'export const { __, _n, _x, sprintf } = wp.i18n;',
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

/** Builds each file at the top of src-ts/entries. Returns the bundles that hold translated text. */
export async function buildBundles(): Promise< string[] > {
	const entries = await readdir( join( ROOT, 'src-ts/entries' ) );
	const { metafile, outputFiles } = await build( {
		absWorkingDir: ROOT,
		entryPoints: entries
			.filter( ( file ) => file.endsWith( '.ts' ) )
			.map( ( file ) => `src-ts/entries/${ file }` ),
		outdir: 'assets/build',
		bundle: true,
		minify: true,
		format: 'iife',
		target: 'es2022',
		plugins: [ wordpressI18n, stylesAsText ],
		metafile: true,
		write: false,
	} );
	await mkdir( join( ROOT, 'assets/build' ), { recursive: true } );
	for ( const { path, text } of outputFiles ) {
		// Terser's output is 4% smaller than esbuild's once gzipped, and every shopper with an agent loads it.
		const { code = '' } = await minify( text, {
			ecma: 2020,
			compress: { passes: 2 },
			format: { ascii_only: true },
		} );
		await writeFile( path, code );
	}
	return Object.entries( metafile.outputs )
		.filter( ( [ , { inputs } ] ) => 'wp:@wordpress/i18n' in inputs )
		.map( ( [ file ] ) => file );
}
