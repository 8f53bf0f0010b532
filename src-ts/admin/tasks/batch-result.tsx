import { Spinner } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import type { Batch } from '../../evals/rounds/batch';
import type { Run } from '../../evals/runs/run';
import { tally } from '../../evals/runs/scoreboard';
import { siteStore } from '../../evals/store/site-store';
import { unjudgedText } from '../../evals/views/grade-view';
import { timelineView } from '../../evals/views/run-view';
import { tallyText } from '../../evals/views/scoreboard-view';
import { createScoreboard } from '../../lab/evals/scoreboard';
import { toElement } from '../../view/markup-element';
import { adminSite } from '../config';
import { LabView } from '../shared/lab-view';
import { Message, Section, type Action } from '../shared/parts';

/** What one press of Run has brought so far. */
export interface Progress extends Pick< Batch, 'skipped' | 'roundsLeft' | 'stoppedBy' > {
	runs: Run[];
	/** The round in progress. */
	current?: Run;
	spentTokens: number;
}

export function BatchResult( {
	runs,
	skipped,
	current,
	spentTokens,
	roundsLeft,
	stoppedBy,
	action,
}: Progress & { action: Action } ): ReactElement {
	const { homeUrl, historyUrl } = adminSite();
	const [ scoreboard ] = useState( () =>
		createScoreboard( siteStore, homeUrl, ( change ) => change )
	);
	useEffect( () => scoreboard.show( runs ), [ scoreboard, runs ] );
	const { passed, failed, errors, unjudged } = tally( runs );
	const unlessFailed =
		errors || unjudged || roundsLeft || action.error || ! passed ? 'warning' : 'success';
	return (
		<Section title={ __( 'Result', 'webmcp-lab' ) }>
			<Message status={ failed ? 'error' : unlessFailed }>
				{ ! action.isBusy &&
					[ tallyText( runs, skipped.length ), unjudged && unjudgedText( unjudged ) ]
						.filter( Boolean )
						.join( ' · ' ) }
			</Message>
			<Message>{ action.error ?? stoppedBy }</Message>
			<p>
				{ sprintf(
					/* translators: 1: a number of rounds. 2: a number of tokens. */
					__( 'Rounds left: %1$d. Tokens spent: %2$s.', 'webmcp-lab' ),
					roundsLeft,
					spentTokens.toLocaleString( 'en' )
				) }{ ' ' }
				<a href={ historyUrl }>{ __( 'Open the history', 'webmcp-lab' ) }</a>
			</p>
			{ current && action.isBusy && (
				<div className="webmcp-lab-live">
					<h3>
						{ current.task } <Spinner />
					</h3>
					<p>{ current.prompt }</p>
					<LabView element={ toElement( timelineView( current ) ) } />
				</div>
			) }
			{ runs.length > 0 && <LabView element={ scoreboard.element } /> }
			{ skipped.map( ( { task, reason } ) => (
				<p key={ task }>{ `${ __( 'Skipped', 'webmcp-lab' ) } ${ task }: ${ reason }` }</p>
			) ) }
		</Section>
	);
}
