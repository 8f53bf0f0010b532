import { useEffect, useRef, useState } from '@wordpress/element';
import type { ReactElement } from 'react';
import type { Run } from '../../evals/runs/run';
import { boardsOf, type Board } from '../../evals/runs/scoreboard';
import { runView } from '../../evals/views/run-view';
import { boardView, comparisonView, legendView } from '../../evals/views/scoreboard-view';
import { ReportView } from './report-view';

/** A scoreboard for each model, each compared with the first. A round opens below them. */
export function RunsView( {
	runs,
	boards = boardsOf( runs ),
}: {
	runs: Run[];
	boards?: Board[];
} ): ReactElement {
	const [ opened, setOpened ] = useState< Run >();
	const detail = useRef< HTMLDivElement >( null );
	const shown = runs.length === 1 ? runs[ 0 ] : runs.find( ( run ) => run === opened );
	useEffect( () => opened && detail.current?.focus(), [ opened ] );

	const views = [
		...boards.map( ( board ) => boardView( board, ( run ) => `#${ runs.indexOf( run ) }` ) ),
		...boards.slice( 1 ).map( ( board ) => comparisonView( boards[ 0 ] as Board, board ) ),
		legendView(),
	];
	return (
		<>
			<ReportView
				views={ views }
				onLink={ ( hash ) => setOpened( runs[ Number( hash.slice( 1 ) ) ] ) }
			/>
			<div ref={ detail } tabIndex={ -1 }>
				{ shown && <h3>{ shown.task }</h3> }
				{ shown && <ReportView views={ [ runView( shown ) ] } /> }
			</div>
		</>
	);
}
