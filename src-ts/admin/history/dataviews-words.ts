import { __, setLocaleData } from '@wordpress/i18n';

/** DataViews looks its words up in core's translations, which WordPress loads only for its own scripts. */
export function translateDataViews(): void {
	/* translators: %d: a number of runs. */
	const runs = __( 'Runs: %d', 'webmcp-lab' );
	/* translators: %d: a number of runs. */
	const ticked = __( 'Ticked: %d', 'webmcp-lab' );
	/* translators: 1, 2: numbers of runs. */
	const some = __( 'Runs: %1$d of %2$d', 'webmcp-lab' );
	setLocaleData( {
		'%d Item': [ runs, runs ],
		'%d Item selected': [ ticked, ticked ],
		'%1$d of %2$d Item': [ some, some ],
		Actions: [ __( 'Actions', 'webmcp-lab' ) ],
		'Add filter': [ __( 'Add filter', 'webmcp-lab' ) ],
		'Select all': [ __( 'Tick all', 'webmcp-lab' ) ],
		'Deselect all': [ __( 'Untick all', 'webmcp-lab' ) ],
		'Next page': [ __( 'Next page', 'webmcp-lab' ) ],
		'Previous page': [ __( 'Previous page', 'webmcp-lab' ) ],
		'Sort by': [ __( 'Sort by', 'webmcp-lab' ) ],
		'Items per page': [ __( 'Runs per page', 'webmcp-lab' ) ],
		Reset: [ __( 'Reset', 'webmcp-lab' ) ],
	} );
}
