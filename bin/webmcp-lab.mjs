#!/usr/bin/env node
// The installed package's command. It takes the flags of `npm start` and `npm run eval`.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

const [ command, ...flags ] = process.argv.slice( 2 );
if ( command !== 'start' && command !== 'eval' ) {
	console.log( `Usage: webmcp-lab start [options]   Start a demo shop.
       webmcp-lab eval [options]    Run the tasks, or with --audit, the shop check.

Add --help to either for its options.` );
	process.exit( command === '--help' ? 0 : 1 );
}

const tsx = pathToFileURL( createRequire( import.meta.url ).resolve( 'tsx' ) ).href;
const script = fileURLToPath( new URL( `../scripts/${ command }.ts`, import.meta.url ) );
const child = spawn( process.execPath, [ '--import', tsx, script, ...flags ], {
	stdio: 'inherit',
} );
for ( const signal of [ 'SIGINT', 'SIGTERM', 'SIGHUP' ] ) {
	process.on( signal, () => child.kill( signal ) );
}
child.on( 'exit', ( code ) => process.exit( code ?? 1 ) );
