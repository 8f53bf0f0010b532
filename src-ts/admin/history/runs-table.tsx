import type * as DataViewsPackage from '@wordpress/dataviews';
import { useMemo, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import type { HistoryRow, RunSummary } from '../../evals/store/site-store';
import { outcomeName } from '../../evals/views/grade-view';
import { dateText } from '../shared/parts';
import { translateDataViews } from './dataviews-words';

interface Props {
	rows: HistoryRow[];
	/** Of the runs that the filters leave, gets those that are ticked, or else all. */
	renderActions: ( some: HistoryRow[] ) => ReactElement;
	onOpen: ( some: HistoryRow[] ) => void;
	onDelete: ( some: HistoryRow[] ) => void;
}

translateDataViews();

function fieldsFor( rows: HistoryRow[] ): DataViewsPackage.Field< HistoryRow >[] {
	const choice = (
		id: keyof RunSummary,
		label: string,
		nameOf = ( value: string ): string => value
	): DataViewsPackage.Field< HistoryRow > => ( {
		id,
		label,
		enableGlobalSearch: true,
		elements: [ ...new Set( rows.map( ( row ) => row[ id ] ) ) ]
			.sort()
			.map( ( value ) => ( { value, label: nameOf( value ) } ) ),
		filterBy: { operators: [ 'isAny' ] },
	} );
	return [
		choice( 'task', __( 'Task', 'webmcp-lab' ) ),
		choice( 'outcome', __( 'Result', 'webmcp-lab' ), ( value ) =>
			value === 'unjudged'
				? __( 'Pass, answer not judged', 'webmcp-lab' )
				: outcomeName( value as 'pass' )
		),
		choice( 'runner', __( 'Model', 'webmcp-lab' ) ),
		choice( 'batch', __( 'Started', 'webmcp-lab' ), dateText ),
	];
}

export function RunsTable( { rows, renderActions, onOpen, onDelete }: Props ): ReactElement {
	// A script of its own, which only this tab loads.
	const { DataViews, filterSortAndPaginate }: typeof DataViewsPackage = Reflect.get(
		window,
		'webmcpLabDataViews'
	);
	const [ selection, setSelection ] = useState< string[] >( [] );
	const [ view, setView ] = useState< DataViewsPackage.View >( {
		type: 'table',
		page: 1,
		perPage: 20,
		titleField: 'task',
		fields: [ 'outcome', 'runner', 'batch' ],
		sort: { field: 'batch', direction: 'desc' },
	} );
	const fields = useMemo( () => fieldsFor( rows ), [ rows ] );
	const { data, paginationInfo } = filterSortAndPaginate( rows, view, fields );
	const filtered = filterSortAndPaginate(
		rows,
		{ ...view, page: undefined, perPage: undefined },
		fields
	).data;
	const ticked = filtered.filter( ( { id } ) => selection.includes( String( id ) ) );

	return (
		<>
			<DataViews
				data={ data }
				fields={ fields }
				view={ view }
				onChangeView={ ( next ) => {
					// A tick that has gone out of sight must not count.
					setSelection(
						next.search === view.search && next.filters === view.filters
							? selection
							: []
					);
					setView( next );
				} }
				selection={ selection }
				onChangeSelection={ setSelection }
				getItemId={ ( { id } ) => String( id ) }
				onClickItem={ ( one ) => onOpen( [ one ] ) }
				paginationInfo={ paginationInfo }
				defaultLayouts={ { table: {} } }
				searchLabel={ __( 'Search runs', 'webmcp-lab' ) }
				actions={ [
					{
						id: 'open',
						label: __( 'Show', 'webmcp-lab' ),
						supportsBulk: true,
						callback: onOpen,
					},
					{
						id: 'delete',
						label: __( 'Delete', 'webmcp-lab' ),
						supportsBulk: true,
						callback: onDelete,
					},
				] }
			/>
			{ renderActions( ticked.length ? ticked : filtered ) }
		</>
	);
}
