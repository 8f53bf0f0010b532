import { pageAfter, RESULT_BUDGET, splitList } from '../core/paging';
import { defineTool } from '../core/tool';
import { PAGE } from './fields';

export const getNavigationTargets = defineTool( {
	name: 'get_navigation_targets',
	title: 'List sections',
	description:
		"Lists the site's sections, with the ids that navigate_to_section takes.",
	effect: 'read',
	needs: [ 'navigation' ],
	input: {
		type: 'object',
		properties: { page: { ...PAGE, description: 'Only for a long list.' } },
	},
	async run( { page }, { navigation } ) {
		const pages = splitList( navigation.destinations, RESULT_BUDGET - 50 );
		const nextPage = pageAfter( page, pages.length );
		return {
			status: 'ok',
			targets: pages[ page - 1 ],
			...( nextPage && { nextPage } ),
		};
	},
} );
