import { whereNext } from '../../core/paging';
import { defineTool } from '../../core/tool';
import { LIMIT, PAGE } from '../fields';

export const searchPosts = defineTool( {
	name: 'search_posts',
	title: 'Search posts',
	description: "Finds this site's articles and pages, best match first. Read one with get_post.",
	effect: 'read',
	untrusted: true,
	needs: [ 'posts' ],
	route: 'webmcp-lab/v1/posts',
	input: {
		type: 'object',
		properties: {
			keyword: {
				type: 'string',
				maxLength: 200,
				description: 'Words that must all appear.',
			},
			limit: LIMIT,
			page: PAGE,
		},
		required: [ 'keyword' ],
	},
	async run( query, ports ) {
		const { total, posts } = await ports.posts.search( query );
		if ( ! total ) {
			const hint =
				"No post or page has all these words. Try fewer words, in the site's language.";
			return { status: 'no_results', total, posts, hint };
		}
		return { status: 'ok', total, posts, ...whereNext( query, total ) };
	},
} );
