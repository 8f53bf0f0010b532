import type { Page } from 'playwright';
import { DRAFT_FIELDS } from '../../core/contact';
import type { PageState, Run } from '../../evals/runs/run';

const FIELD = 'data-webmcp-lab-field';

/** The contact page waits this long for a script to draw its form. */
const DRAFT_WAIT_MS = 6000;

/** Looks at the page itself, and takes no tool's word for what is on it. */
export async function readPageState( page: Page, { calls }: Run ): Promise< PageState > {
	if ( calls.at( -1 )?.result?.status === 'prepared' ) {
		await page
			.locator( `[${ FIELD }]` )
			.first()
			.waitFor( { timeout: DRAFT_WAIT_MS } )
			.catch( () => undefined );
	}
	const draft: PageState[ 'draft' ] = {};
	for ( const name of DRAFT_FIELDS ) {
		// A form may split a name in two.
		const controls = await page.locator( `[${ FIELD }="${ name }"]` ).all();
		draft[ name ] = (
			await Promise.all( controls.map( ( control ) => control.inputValue() ) )
		).join( ' ' );
	}
	return {
		draft,
		preview:
			( await page
				.locator( '[data-webmcp-lab="preview"]' )
				.filter( { visible: true } )
				.count() ) > 0,
		address: page.url(),
	};
}
