import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Field, ObjectSchema } from '../../src-ts/core/schema';
import type { Tool } from '../../src-ts/core/tool';
import { LAB_TOOLS, STOREFRONT_TOOLS } from '../../src-ts/tools';
import { ID } from '../../src-ts/tools/fields';
import { ROOT } from '../lib/project';
import { phpFile } from './php-file';

const LONGEST_TEXT = 500;

const PRODUCT_INPUT: ObjectSchema = {
	type: 'object',
	properties: { productId: ID, member: ID, url: { type: 'string' } },
	required: [ 'productId' ],
};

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

/** A write's page is asked only for its product, or for that product's `member`. */
function pageArguments( { page, effect, input }: Tool ): object {
	const { properties, required = [] } = effect === 'read' ? input : PRODUCT_INPUT;
	return Object.fromEntries(
		Object.entries( page ? properties : {} ).map( ( [ name, field ] ) => [
			name,
			restArgument( field, required.includes( name ) ),
		] )
	);
}

/** Writes what PHP needs to know of the tools, for Base\Tools. */
export async function buildToolList(): Promise< void > {
	const tools = STOREFRONT_TOOLS.map( ( tool ) => [
		tool.name,
		{
			title: tool.title,
			page: tool.page,
			inLab: LAB_TOOLS.includes( tool ),
			arguments: pageArguments( tool ),
		},
	] );
	await writeFile(
		join( ROOT, 'assets/build/tools.php' ),
		phpFile( Object.fromEntries( tools ), 'Built from the declarations in src-ts/tools.' )
	);
}
