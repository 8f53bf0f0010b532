import { pageAfter, splitText } from '../../core/paging';
import { defineTool } from '../../core/tool';
import { ID, PAGE } from '../fields';

const PAGE_LENGTH = 6000;

export const getPost = defineTool( {
	name: 'get_post',
	title: 'Read a post',
	description:
		'Reads an article or page by an id from search_posts. A long text goes on at nextPage.',
	effect: 'read',
	untrusted: true,
	needs: [ 'posts' ],
	route: 'webmcp-lab/v1/posts/{id}',
	input: {
		type: 'object',
		properties: { id: ID, page: PAGE },
		required: [ 'id' ],
	},
	async run( { id, page }, { posts } ) {
		const post = await posts.read( id );
		const pages = splitText( post.content, PAGE_LENGTH );
		const nextPage = pageAfter( page, pages.length );
		return {
			status: 'ok',
			post: { ...post, content: pages[ page - 1 ] },
			nextPage,
		};
	},
} );
