import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { toJson } from '../src-ts/evals/json-file';
import { taskFileSchema } from '../src-ts/evals/tasks/task-schema';
import { codeTable, findStatuses, readMeanings } from './generate/code-table';
import { extractMessages } from './generate/extract';
import { messageTemplate, translationFaults } from './generate/messages';
import { pluginTable } from './generate/plugin-table';
import { toolReference } from './generate/tool-reference';
import { main, ROOT } from './lib/project';

const GENERATED_PART =
	/(?<=<!-- npm run generate: start -->\n).*?(?=<!-- npm run generate: end -->)/s;

const read = ( file: string ): Promise< string > => readFile( join( ROOT, file ), 'utf8' );

/** A page with this table between its two markers. */
async function withTable( file: string, table: string ): Promise< string > {
	const page = await read( file );
	if ( ! GENERATED_PART.test( page ) ) {
		throw new Error( `${ file } has lost the markers of its generated table.` );
	}
	return page.replace( GENERATED_PART, () => `\n${ table }\n\n` );
}

// Writes the files that are made from the source. With --check, fails if one is out of date.
main( async () => {
	const messages = await extractMessages();
	const meanings = await readMeanings();
	const statuses = await findStatuses();
	const faults = [
		...( await translationFaults( messages ) ),
		...[ ...statuses.keys() ]
			.filter( ( code ) => ! meanings[ code ] )
			.map( ( code ) => `src-ts/codes does not explain: ${ code }` ),
	];
	const generated = {
		'docs/tools.md': toolReference(),
		'docs/codes.md': await withTable( 'docs/codes.md', codeTable( meanings, statuses ) ),
		'docs/plugins.md': await withTable( 'docs/plugins.md', pluginTable() ),
		'docs/tasks.schema.json': toJson( taskFileSchema() ),
		'languages/webmcp-lab.pot': await messageTemplate( messages ),
	};
	for ( const [ file, text ] of Object.entries( generated ) ) {
		if ( ! process.argv.includes( '--check' ) ) {
			await writeFile( join( ROOT, file ), text );
		} else if ( ( await read( file ) ) !== text ) {
			faults.push( `${ file } is out of date. Run: npm run generate` );
		}
	}
	if ( faults.length ) {
		throw new Error( faults.join( '\n' ) );
	}
} );
