import apiFetch from '@wordpress/api-fetch';
import { PLAN_ROUTE } from '../../audit/plan';

/** A product or a category for which agents use the product's page. */
export interface PageOnly {
	kind: 'product' | 'category';
	id: number;
	name: string;
}

const path = `/${ PLAN_ROUTE }/page-only`;

export const loadPageOnly = (): Promise< PageOnly[] > => apiFetch( { path } );

export const setPageOnly = ( { kind, id }: PageOnly, isOn: boolean ): Promise< unknown > =>
	apiFetch( { path, method: 'POST', data: { kind, id, isOn } } );
