import * as v from 'valibot';
import { MOST_KEPT, type Check } from '../../audit/outcome';
import { checkFile, filled, within } from '../../evals/check-file';
import { refuseOtherFormat } from '../../evals/json-file';
import type { Run } from '../../evals/runs/run';
import { loose, readRuns } from '../../evals/runs/run-file';

const FORMAT = 'webmcp-lab/check';

const [ string, number ] = [ v.string(), v.number() ];
const NAMED = { id: number, name: string };
const OUTCOME = {
	status: v.picklist( Object.keys( MOST_KEPT ) ),
	prices: loose( {} ),
	differences: v.array( loose( { aspect: string } ) ),
};
const CHECK = loose(
	{
		id: filled,
		scope: v.picklist( [ 'sample', 'all' ] ),
		startedAt: string,
		hooked: loose( {
			price: v.array( string ),
			form: v.array( string ),
			total: v.array( string ),
		} ),
		total: number,
		pending: v.array( number ),
		counts: loose( {
			agrees: number,
			differs: number,
			not_checked: number,
			left_to_page: number,
		} ),
		// The address becomes a link.
		products: v.array(
			loose( {
				...NAMED,
				...OUTCOME,
				url: v.pipe( string, v.regex( /^https?:/ ) ),
				categories: v.array( loose( NAMED ) ),
			} )
		),
	},
	{ checkout: loose( OUTCOME ) }
);

/** Reads a run, a check, or an export of many. */
export function readHistory( json: unknown ): ( Run | Check )[] {
	const isCheck = Object( json ).format === FORMAT;
	const checks: unknown[] = isCheck ? [ json ] : [ Object( json ).checks ?? [] ].flat();
	checks.forEach( ( check, index ) => {
		const place = isCheck ? '' : within( 'checks', index );
		refuseOtherFormat( check, FORMAT, place );
		checkFile( CHECK, check, place );
	} );
	return [ ...( isCheck ? [] : readRuns( json ) ), ...( checks as Check[] ) ];
}
