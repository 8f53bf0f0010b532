import { pageOfList } from '../../core/paging';
import { defineTool } from '../../core/tool';
import { LIST_INPUT } from '../fields';

export const getNavigationTargets = defineTool( {
	name: 'get_navigation_targets',
	title: 'List sections',
	description: "Lists the site's sections, with the ids that navigate_to_section takes.",
	effect: 'read',
	needs: [ 'navigation' ],
	input: LIST_INPUT,
	run: async ( { page }, { navigation } ) => ( {
		status: 'ok',
		...pageOfList( 'targets', navigation.destinations, page ),
	} ),
} );
