import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { toJson } from '../src-ts/evals/json-file';
import { taskFileSchema } from '../src-ts/evals/tasks/task-schema';
import { messageTemplate, translationFaults } from './generate/messages';
import { toolReference } from './generate/tool-reference';
import { main, ROOT } from './lib/project';

// Writes the files that are made from the source. With --check, fails if one is out of date.
main( async () => {
	const faults = await translationFaults();
	const generated = {
		'docs/tools.md': toolReference(),
		'docs/tasks.schema.json': toJson( taskFileSchema() ),
		'languages/webmcp-lab.pot': await messageTemplate(),
	};
	for ( const [ file, text ] of Object.entries( generated ) ) {
		if ( ! process.argv.includes( '--check' ) ) {
			await writeFile( join( ROOT, file ), text );
		} else if ( ( await readFile( join( ROOT, file ), 'utf8' ) ) !== text ) {
			faults.push( `${ file } is out of date. Run: npm run generate` );
		}
	}
	if ( faults.length ) {
		throw new Error( faults.join( '\n' ) );
	}
} );
