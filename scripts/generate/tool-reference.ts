import type { Field } from '../../src-ts/core/schema';
import type { Tool } from '../../src-ts/core/tool';
import { expectation } from '../../src-ts/core/validate';
import { STOREFRONT_TOOLS } from '../../src-ts/tools';

const INTRODUCTION = `# Tool reference

<!-- Generated from src-ts/tools by "npm run generate". -->

This is what agents are shown. [Results](results.md) describes what the tools return.

Every tool checks its own arguments, because the browser does not. \`null\` or \`""\` leaves an optional
argument out. A number may come as digits in a string, such as \`"2000"\` or \`"２０００"\`. Any other
wrong type, and any unknown argument, is \`invalid_input\`.
`;

function argumentRow( name: string, field: Field, required: boolean ): string {
	const fallback = 'default' in field ? `default ${ field.default }` : 'no';
	return `| \`${ name }\` | ${ expectation( field ) } | ${ required ? 'yes' : fallback } | ${ field.description ?? '' } |`;
}

function section( { name, title, description, effect, untrusted, input }: Tool ): string {
	const hints = [
		effect === 'read' && '`readOnlyHint`',
		untrusted && '`untrustedContentHint`',
	].filter( Boolean );
	const rows = Object.entries( input.properties ).map( ( [ argument, field ] ) =>
		argumentRow( argument, field, input.required?.includes( argument ) ?? false )
	);
	return [
		`## ${ name }\n`,
		`**${ title }.** ${ description }\n`,
		`Annotations: ${ hints.join( ', ' ) || 'none' }.\n`,
		...( rows.length
			? [ '| Argument | Takes | Required | Description |', '|---|---|---|---|', ...rows ]
			: [ 'No arguments.' ] ),
		'',
	].join( '\n' );
}

export const toolReference = (): string =>
	[ INTRODUCTION, ...STOREFRONT_TOOLS.map( section ) ].join( '\n' );
