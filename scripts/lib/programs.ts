import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** Runs a program to its end and returns what it printed. */
export async function run( program: string, args: string[], cwd?: string ): Promise< string > {
	const { stdout } = await promisify( execFile )( program, args, {
		cwd,
		maxBuffer: 2 ** 26,
	} );
	return stdout;
}

/** The path of the first of these programs that is installed. */
export function findProgram( ...names: string[] ): string | undefined {
	// Debian keeps servers in /usr/sbin, which is not on an ordinary user's PATH.
	const folders = [ ...( process.env.PATH ?? '' ).split( delimiter ), '/usr/sbin' ];
	return names
		.flatMap( ( name ) => [ name, `${ name }.exe` ] )
		.flatMap( ( name ) => folders.map( ( folder ) => join( folder, name ) ) )
		.find( existsSync );
}

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Installs Debian packages where that needs no password. Returns whether it could. */
export async function installDebianPackages( ...packages: string[] ): Promise< boolean > {
	if ( ! isRoot() || ! findProgram( 'apt-get' ) ) {
		console.log( `These system packages are missing: ${ packages.join( ', ' ) }` );
		return false;
	}
	console.log( `About to install system packages with apt-get: ${ packages.join( ', ' ) }` );
	process.env.DEBIAN_FRONTEND = 'noninteractive';
	// One unreachable third-party source fails the update, yet Debian's own lists arrive.
	await run( 'apt-get', [ 'update' ] ).catch( () => {} );
	await run( 'apt-get', [ 'install', '-y', '--no-install-recommends', ...packages ] );
	return true;
}
