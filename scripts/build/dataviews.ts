import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE, ROOT } from '../lib/project';

/**
 * All else is bundled: DataViews needs newer packages than core may have, and core's `private-apis` refuses them.
 * includes/Owner/Admin/Bundle.php names the same scripts.
 */
const FROM_CORE: Record< string, string > = {
	'@wordpress/a11y': 'wp.a11y',
	'@wordpress/components': 'wp.components',
	'@wordpress/data': 'wp.data',
	'@wordpress/date': 'wp.date',
	'@wordpress/hooks': 'wp.hooks',
	'@wordpress/i18n': 'wp.i18n',
	react: 'React',
	'react-dom': 'ReactDOM',
	'react/jsx-runtime': 'ReactJSXRuntime',
};

const ENTRY = `
	export { DataViews, filterSortAndPaginate } from '@wordpress/dataviews';
	import './node_modules/@wordpress/dataviews/build-style/style.css';
`;

async function bundleInto( folder: string ): Promise< void > {
	await build( {
		stdin: { contents: ENTRY, resolveDir: ROOT },
		outfile: join( folder, 'dataviews.js' ),
		globalName: 'webmcpLabDataViews',
		bundle: true,
		minify: true,
		target: 'es2022',
		plugins: [
			{
				name: 'core-copies',
				setup( bundler ) {
					const filter = new RegExp( `^(${ Object.keys( FROM_CORE ).join( '|' ) })$` );
					bundler.onResolve( { filter }, ( { path } ) => ( { path, namespace: 'wp' } ) );
					bundler.onLoad( { filter: /./, namespace: 'wp' }, ( { path } ) => ( {
						contents: `module.exports = window.${ FROM_CORE[ path ] };`,
					} ) );
				},
			},
		],
	} );
}

/**
 * WordPress does not ship DataViews. It is large and slow to bundle, so it is a file of its own, kept between builds.
 */
export async function buildDataViews(): Promise< void > {
	const hash = createHash( 'sha256' )
		.update( JSON.stringify( [ FROM_CORE, ENTRY ] ) )
		.update( await readFile( join( ROOT, 'package-lock.json' ) ) );
	const kept = join( CACHE, 'dataviews', hash.digest( 'hex' ) );
	if ( ! existsSync( kept ) ) {
		const draft = `${ kept }.${ process.pid }`;
		await bundleInto( draft );
		// Another build may have finished first.
		await rename( draft, kept ).catch( () => rm( draft, { recursive: true } ) );
	}
	await mkdir( join( ROOT, 'assets/build' ), { recursive: true } );
	await cp( kept, join( ROOT, 'assets/build' ), { recursive: true } );
}
