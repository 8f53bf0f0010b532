import { whereNext } from '../../core/paging';
import type { PostSearch } from '../../core/posts';
import { keywordHint, limitsNote } from '../../core/search';
import { defineTool } from '../../core/tool';
import { LIMIT, PAGE } from '../fields';

export const searchPosts = defineTool( {
	name: 'search_posts',
	title: 'Search posts',
	description: "Finds this site's articles and pages, best match first. Read one with get_post.",
	effect: 'read',
	untrusted: true,
	needs: [ 'posts' ],
	page: 'posts',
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
		const { failedWords, language, ...found } = await ports.fetchAnswer< PostSearch >( query );
		const hint = keywordHint( 'post or page', { failedWords, language } );
		return found.total
			? { status: 'ok', ...found, ...whereNext( query, found.total ), ...limitsNote( found ) }
			: { status: 'no_results', ...found, hint, ...limitsNote( found ) };
	},
} );
