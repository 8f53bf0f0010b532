import { spawnSync } from 'node:child_process';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { files } from '../../package.json';
import { ROOT } from '../../scripts/lib/project';

test( 'the manual’s custom tool type-checks against the npm package, and a wrong argument does not', async ( {}, info ) => {
	for ( const name of [ 'package.json', ...files ] ) {
		await cp( join( ROOT, name ), info.outputPath( 'node_modules/webmcp-lab', name ), {
			recursive: true,
		} );
	}
	const manual = await readFile( join( ROOT, 'docs/extending.md' ), 'utf8' );
	const example = `import type {} from 'webmcp-lab';\n${ /```js\n(.*?)```/s.exec( manual )[ 1 ] }`;
	await writeFile( info.outputPath( 'right.ts' ), example );
	await writeFile(
		info.outputPath( 'wrong.ts' ),
		example.replace( 'run( { city }', 'run( { town: city }' )
	);
	await writeFile(
		info.outputPath( 'tsconfig.json' ),
		JSON.stringify( {
			compilerOptions: {
				strict: true,
				noEmit: true,
				pretty: false,
				module: 'preserve',
				target: 'es2023',
				types: [],
			},
		} )
	);

	const { stdout } = spawnSync(
		process.execPath,
		[ join( ROOT, 'node_modules/typescript/bin/tsc' ) ],
		{ cwd: info.outputPath(), encoding: 'utf8' }
	);
	expect( stdout.trim().split( '\n' ) ).toEqual( [
		expect.stringMatching( /^wrong\.ts.*Property 'town' does not exist/ ),
	] );
} );
