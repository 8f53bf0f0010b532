import type { PostsPort } from '../core/posts';
import type { Rest } from './rest';
import { markWordBoundaries } from './word-boundaries';

export const createPostsApi = ( rest: Rest ): PostsPort => ( {
	search: ( query ) =>
		rest( 'webmcp-lab/v1/posts', 'posts', {
			query: { ...query, keyword: markWordBoundaries( query.keyword ) },
		} ),
} );
