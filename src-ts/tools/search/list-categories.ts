import { pageOfList } from '../../core/paging';
import { defineTool } from '../../core/tool';
import { LIST_INPUT } from '../fields';

export const listCategories = defineTool( {
	name: 'list_categories',
	title: 'List categories',
	description:
		'Lists what kinds of product the shop sells. search_products takes each name as its category.',
	effect: 'read',
	untrusted: true,
	needs: [ 'catalog' ],
	route: 'wc/store/v1/webmcp-lab/categories',
	input: LIST_INPUT,
	async run( { page }, { catalog } ) {
		const categories = await catalog.categories();
		return {
			status: categories.length ? 'ok' : 'no_results',
			...pageOfList( 'categories', categories, page ),
		};
	},
} );
