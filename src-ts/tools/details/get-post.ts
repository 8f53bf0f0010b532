import { pageAfter } from '../../core/paging';
import type { Post } from '../../core/posts';
import { defineTool } from '../../core/tool';
import { ID, PAGE } from '../fields';

export const getPost = defineTool( {
	name: 'get_post',
	title: 'Read a post',
	description:
		'Reads an article or page by an id from search_posts. A long text goes on at nextPage.',
	effect: 'read',
	untrusted: true,
	needs: [ 'posts' ],
	page: 'post',
	input: {
		type: 'object',
		properties: { id: ID, page: PAGE },
		required: [ 'id' ],
	},
	async run( query, { fetchAnswer } ) {
		const { pageCount, ...post } = await fetchAnswer< Post & { pageCount: number } >( query );
		return { status: 'ok', post, nextPage: pageAfter( query.page, pageCount ) };
	},
} );
