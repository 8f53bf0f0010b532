import type { KeywordFailure, SearchLimits } from './search';

export interface PostSummary {
	id: number;
	title: string;
	excerpt: string;
	type: string;
}

export interface Post {
	id: number;
	title: string;
	url: string;
	date: string;
	content: string;
}

export type PostSearch = { total: number; posts: PostSummary[] } & SearchLimits & KeywordFailure;
