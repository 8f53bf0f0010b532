import type { Page } from '@playwright/test';

/** axe's violations within a part of the page, one line each. */
export async function accessibilityViolations(
	page: Page,
	within = 'html'
): Promise< string[] > {
	await page.addScriptTag( {
		path: require.resolve( 'axe-core/axe.min.js' ),
	} );
	return page.evaluate( async ( selector ) => {
		const { violations } = await ( window as any ).axe.run( selector );
		return violations.flatMap( ( { id, nodes } ) =>
			nodes.map( ( { html } ) => `${ id }: ${ html }` )
		);
	}, within );
}
