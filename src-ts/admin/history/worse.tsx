import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { isGreen, type Check } from '../../audit/outcome';
import type { HistoryRow } from '../../evals/store/site-store';
import { Section } from '../shared/parts';
import { worseProducts, worseTasks } from './worsening';

const MOST_LINES = 20;

export function Worse( { rows, checks }: { rows: HistoryRow[]; checks: Check[] } ): ReactElement {
	const share = ( [ passed, all, errors ]: number[] ): string =>
		/* translators: %d: a number of runs. */
		`${ passed }/${ all }${ errors ? `, ${ sprintf( __( 'errors: %d', 'webmcp-lab' ), errors ) }` : '' }`;
	const lines = [
		...worseProducts( checks ).map(
			( { name = __( 'Checkout total', 'webmcp-lab' ), status } ) =>
				status === 'differs'
					? sprintf(
							/* translators: %s: a product. */
							__( '%s now differs from its page or the cart.', 'webmcp-lab' ),
							name
						)
					: /* translators: %s: a product. */
						sprintf( __( '%s could no longer be checked.', 'webmcp-lab' ), name )
		),
		...worseTasks( rows ).map(
			( { task, runner, before, now } ) =>
				`${ task } (${ runner }): ${ share( before ) } → ${ share( now ) }`
		),
	];
	const latest = checks.at( -1 );
	const canCompare = checks.length > 1 || new Set( rows.map( ( { batch } ) => batch ) ).size > 1;
	const otherwise = canCompare
		? __( 'Nothing has got worse.', 'webmcp-lab' )
		: __( 'Nothing has been run twice yet.', 'webmcp-lab' );
	return (
		<Section title={ __( 'Worse since the last time', 'webmcp-lab' ) }>
			{ lines.slice( 0, MOST_LINES ).map( ( line, place ) => (
				<p key={ place }>{ line }</p>
			) ) }
			{ lines.length > MOST_LINES && <p>{ `… +${ lines.length - MOST_LINES }` }</p> }
			{ ! lines.length && (
				<p>
					{ latest && ! isGreen( latest )
						? __(
								'No new fault was seen, but the latest shop check did not pass.',
								'webmcp-lab'
							)
						: otherwise }
				</p>
			) }
		</Section>
	);
}
