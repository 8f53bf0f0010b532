// Runs before the npm scripts, so that each works straight after a clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/**
 * @param {string} path A file of the project.
 * @return {number} When it last changed, or 0 if it is absent.
 */
const changedAt = ( path ) => statSync( path, { throwIfNoEntry: false } )?.mtimeMs ?? 0;

// npm runs `prepare`, and so this, at the end of an install too.
const isInstalling = [ 'ci', 'install' ].includes( process.env.npm_command ?? '' );
if (
	! isInstalling &&
	changedAt( 'node_modules/.package-lock.json' ) < changedAt( 'package-lock.json' )
) {
	console.log( 'Installing npm dependencies (a few minutes, the first time only)…' );
	execSync( 'npm ci --include=dev --loglevel=error', { stdio: 'inherit' } );
}
