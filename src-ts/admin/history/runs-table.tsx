import type * as DataViewsPackage from '@wordpress/dataviews';
import { useMemo, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { outcomeName } from '../../evals/views/grade-view';
import { dateText } from '../shared/parts';
import { translateDataViews } from './dataviews-words';
import type { RunSummary } from './runs';

export type RunRow = RunSummary & { id: number };

interface Props {
	rows: RunRow[];
	/** Gets the ticked runs, or with none ticked, all that the filters leave. */
	renderActions: ( ids: number[] ) => ReactElement;
	onOpen: ( ids: number[] ) => void;
	onDelete: ( ids: number[] ) => void;
}

translateDataViews();

function fieldsFor( rows: RunRow[] ): DataViewsPackage.Field< RunRow >[] {
	const choice = (
		id: keyof RunSummary,
		label: string,
		nameOf = ( value: string ): string => value
	): DataViewsPackage.Field< RunRow > => ( {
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
		choice( 'batch', __( 'Started', 'webmcp-lab' ), ( value ) =>
			value.length > 10 ? dateText( value ) : value
		),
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
	const idsOf = ( some: RunRow[] ): number[] => some.map( ( { id } ) => id );
	const ticked = rows.filter( ( { id } ) => selection.includes( String( id ) ) );
	const filtered = filterSortAndPaginate(
		rows,
		{ ...view, page: undefined, perPage: undefined },
		fields
	).data;

	return (
		<>
			<DataViews
				data={ data }
				fields={ fields }
				view={ view }
				onChangeView={ setView }
				selection={ selection }
				onChangeSelection={ setSelection }
				getItemId={ ( { id } ) => String( id ) }
				onClickItem={ ( { id } ) => onOpen( [ id ] ) }
				paginationInfo={ paginationInfo }
				defaultLayouts={ { table: {} } }
				searchLabel={ __( 'Search runs', 'webmcp-lab' ) }
				actions={ [
					{
						id: 'open',
						label: __( 'Show', 'webmcp-lab' ),
						supportsBulk: true,
						callback: ( some ) => onOpen( idsOf( some ) ),
					},
					{
						id: 'delete',
						label: __( 'Delete', 'webmcp-lab' ),
						supportsBulk: true,
						callback: ( some ) => onDelete( idsOf( some ) ),
					},
				] }
			/>
			{ renderActions( idsOf( ticked.length ? ticked : filtered ) ) }
		</>
	);
}
