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
	page: 'shop',
	input: LIST_INPUT,
	async run( { page }, { fetchAnswer } ) {
		const { categories } = await fetchAnswer< { categories: object[] } >( {} );
		return {
			status: categories.length ? 'ok' : 'no_results',
			...pageOfList( 'categories', categories, page ),
		};
	},
} );
