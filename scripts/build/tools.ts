import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Field } from '../../src-ts/core/schema';
import type { Tool } from '../../src-ts/core/tool';
import { STOREFRONT_TOOLS } from '../../src-ts/tools';
import { ROOT } from '../lib/project';
import { phpFile } from './php-file';

const LONGEST_TEXT = 500;

function restArgument( { description, ...field }: Field, required: boolean ): object {
	return {
		...field,
		required,
		// The browser may put a word boundary after each character of a keyword.
		...( field.type === 'string' && {
			maxLength: field.maxLength ? 2 * field.maxLength : LONGEST_TEXT,
		} ),
	};
}

function restArguments( { route, input }: Tool ): object {
	const fields = Object.entries( input.properties ).filter(
		( [ name ] ) => route && ! route.includes( `{${ name }}` )
	);
	return Object.fromEntries(
		fields.map( ( [ name, field ] ) => [
			name,
			restArgument( field, Boolean( input.required?.includes( name ) ) ),
		] )
	);
}

/** Writes what PHP needs to know of the tools, for Base\Tools. */
export async function buildToolList(): Promise< void > {
	const tools = STOREFRONT_TOOLS.map( ( tool ) => [
		tool.name,
		{ title: tool.title, route: tool.route, arguments: restArguments( tool ) },
	] );
	await writeFile(
		join( ROOT, 'assets/build/tools.php' ),
		phpFile( Object.fromEntries( tools ), 'Built from the declarations in src-ts/tools.' )
	);
}
