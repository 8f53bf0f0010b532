import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';

/** axe's violations within a part of the page, one line each. */
export async function accessibilityViolations( page: Page, within = 'html' ): Promise< string[] > {
	// Not a script tag, which a page's content security policy may forbid.
	await page.evaluate( await readFile( require.resolve( 'axe-core/axe.min.js' ), 'utf8' ) );
	return page.evaluate( async ( selector ) => {
		const { violations } = await ( window as any ).axe.run( selector );
		return violations.flatMap( ( { id, nodes } ) =>
			nodes.map( ( { html } ) => `${ id }: ${ html }` )
		);
	}, within );
}
