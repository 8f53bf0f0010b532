import type { Alternatives, ProductSearch } from '../../core/catalog';
import { whereNext } from '../../core/paging';
import { keywordHint, limitsNote } from '../../core/search';
import { defineTool } from '../../core/tool';
import { invalid } from '../../core/validate';
import { LIMIT, PAGE } from '../fields';

const listed = ( label: string, values: string[] ): string =>
	values.length ? ` ${ label }: ${ values.join( ', ' ) }.` : '';

function hintFrom( found: Alternatives = { categories: [] } ): string {
	if ( 'categories' in found ) {
		const cause = found.unknownCategory
			? 'The shop has no such category.'
			: keywordHint( 'product', found );
		return cause + listed( 'Its categories', found.categories );
	}
	const from = found.cheapest === null ? '' : `, from ${ found.cheapest }`;
	return (
		`No product meets every condition. Without ${ found.without.join( ' and ' ) }: ${ found.totalIs && `${ found.totalIs } ` }${ found.total } found${ from }.` +
		listed( 'Colors', found.colors ) +
		listed( 'Sizes', found.sizes )
	);
}

export const searchProducts = defineTool( {
	name: 'search_products',
	title: 'Search products',
	description:
		'Finds products, cheapest first. Put all conditions in one call: price is that of the cheapest variation meeting them all. Prices are ordinary amounts in the shop currency.',
	effect: 'read',
	untrusted: true,
	needs: [ 'catalog' ],
	page: 'shop',
	input: {
		type: 'object',
		properties: {
			keyword: {
				type: 'string',
				maxLength: 200,
				description: "The product, in the user's words, or a SKU.",
			},
			color: { type: 'string', description: 'Such as black or 黑色.' },
			size: { type: 'string' },
			category: { type: 'string' },
			minPrice: { type: 'number', minimum: 0 },
			maxPrice: { type: 'number', minimum: 0 },
			inStock: {
				type: 'boolean',
				description: 'true leaves out sold-out products.',
			},
			onSale: { type: 'boolean' },
			sort: {
				type: 'string',
				enum: [ 'price_asc', 'price_desc', 'newest', 'popular', 'relevance', 'rating' ],
			},
			limit: LIMIT,
			page: PAGE,
		},
	},
	async run( query, { fetchAnswer } ) {
		if ( ( query.minPrice ?? 0 ) > ( query.maxPrice ?? Infinity ) ) {
			throw invalid( 'minPrice', 'takes a number no greater than maxPrice' );
		}
		const { alternatives, ...found } = await fetchAnswer< ProductSearch >( query );
		return found.total
			? { status: 'ok', ...found, ...whereNext( query, found.total ), ...limitsNote( found ) }
			: {
					status: 'no_results',
					...found,
					hint: hintFrom( alternatives ),
					...limitsNote( found ),
				};
	},
} );
