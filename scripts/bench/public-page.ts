import { count, interleave, median, ratio, type Figure } from './measure';

const ROUNDS = 201;

/** A product's page in storefront mode, and the same with the plugin left out of the request. */
export async function* publicPage( url: string ): AsyncGenerator< Figure > {
	const costWith = ( headers: Record< string, string > ) => async (): Promise< number[] > => {
		const html = await (
			await fetch( `${ url }/product/entry-keyboard/`, {
				headers: { 'X-Page-Cost': '1', ...headers },
			} )
		).text();
		if ( html.includes( 'modelContext' ) === 'X-Without-Plugin' in headers ) {
			throw new Error( 'The loader must be on the page exactly when the plugin is active.' );
		}
		return ( html.match( /<!-- cost (\S+) (\d+) -->/ ) ?? [] ).slice( 1 ).map( Number );
	};
	const [ active, inactive ] = await interleave(
		ROUNDS,
		costWith( {} ),
		costWith( { 'X-Without-Plugin': '1' } )
	);
	const column = ( samples: number[][], index: number ): number[] =>
		samples.map( ( sample ) => sample[ index ] ?? NaN );

	yield ratio(
		'Public page: PHP time',
		[ column( active, 0 ), column( inactive, 0 ) ],
		'ms',
		1.02
	);
	const baseline = median( column( inactive, 1 ) );
	yield count( 'Public page: queries', median( column( active, 1 ) ), baseline, baseline );
}
