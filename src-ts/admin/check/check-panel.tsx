import { Button, RadioControl } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { isFinished, isGreen, type Check } from '../../audit/outcome';
import type { Scope } from '../../audit/plan';
import { countsText } from '../../audit/wording';
import { toJson } from '../../evals/json-file';
import { download } from '../../view/files';
import { adminSite } from '../config';
import { Actions, dateText, Message, Section, useAction } from '../shared/parts';
import { useLoaded } from '../shared/use-loaded';
import { CheckResults } from './check-results';
import { checkShop, loadCheck } from './checking';
import { loadPageOnly, setPageOnly, type PageOnly } from './page-only';

function Verdict( { check }: { check: Check } ): ReactElement {
	const counts = countsText( check );
	if ( check.counts.differs || check.checkout?.status === 'differs' ) {
		return (
			<Message>{ `${ __( 'The tools, the pages and the cart do not all agree.', 'webmcp-lab' ) } ${ counts }` }</Message>
		);
	}
	return isGreen( check ) && ! check.counts.not_checked && check.checkout?.status === 'agrees' ? (
		<Message status="success">{ `${ __( 'The tools say what your pages show and your cart charges.', 'webmcp-lab' ) } ${ counts }` }</Message>
	) : (
		<Message status="warning">{ `${ __( 'Nothing differs, but not everything was checked.', 'webmcp-lab' ) } ${ counts }` }</Message>
	);
}

function ShopCheck(): ReactElement {
	const [ scope, setScope ] = useState< Scope >( 'sample' );
	const [ running, setRunning ] = useState< Check >();
	const stored = useLoaded( loadCheck );
	const pageOnly = useLoaded( loadPageOnly );
	const [ action, change ] = [ useAction(), useAction() ];
	const stop = useRef( new AbortController() );
	const check = running ?? stored.value;
	const checked = Object.values( check?.counts ?? {} ).reduce( ( a, b ) => a + b, 0 );

	const start = ( from: Scope | Check ): unknown =>
		action.run( () => {
			stop.current = new AbortController();
			return checkShop( from, stop.current.signal, setRunning );
		} );
	const onPageOnly = ( target: PageOnly, isOn: boolean ): unknown =>
		change.run( () => setPageOnly( target, isOn ).then( pageOnly.reload ) );

	return (
		<>
			<Section title={ __( 'Check my shop', 'webmcp-lab' ) }>
				<p>
					{ __(
						'As a new guest, this compares what the tools say of each product with what its page shows and a trial cart charges. It needs no model, and leaves no order.',
						'webmcp-lab'
					) }
				</p>
				<RadioControl
					label={ __( 'Products to check', 'webmcp-lab' ) }
					selected={ scope }
					onChange={ ( value ) => setScope( value as Scope ) }
					options={ [
						{
							value: 'sample',
							label: __(
								'A sample of every type, category and kind of price',
								'webmcp-lab'
							),
						},
						{ value: 'all', label: __( 'The whole catalogue', 'webmcp-lab' ) },
					] }
				/>
				<Actions>
					<Button
						__next40pxDefaultSize
						accessibleWhenDisabled
						variant="primary"
						isBusy={ action.isBusy }
						disabled={ action.isBusy }
						onClick={ () => start( scope ) }
					>
						{ __( 'Check my shop', 'webmcp-lab' ) }
					</Button>
					{ ( action.isBusy || ( check && ! isFinished( check ) ) ) && (
						<Button
							__next40pxDefaultSize
							variant="secondary"
							onClick={ () =>
								action.isBusy ? stop.current.abort() : check && start( check )
							}
						>
							{ action.isBusy
								? __( 'Cancel', 'webmcp-lab' )
								: __( 'Resume', 'webmcp-lab' ) }
						</Button>
					) }
				</Actions>
				<Message>{ action.error ?? change.error ?? stored.error }</Message>
			</Section>
			{ check && (
				<Section title={ __( 'Result', 'webmcp-lab' ) }>
					<p>
						<progress
							aria-label={ __( 'Progress', 'webmcp-lab' ) }
							max={ check.total + 1 }
							value={ checked + Number( isFinished( check ) ) }
						/>{ ' ' }
						{ sprintf(
							/* translators: 1, 2: numbers of products. 3: a date. */
							__( '%1$d of %2$d products. Started %3$s.', 'webmcp-lab' ),
							checked,
							check.total,
							dateText( check.startedAt )
						) }
					</p>
					{ ! action.isBusy && <Verdict check={ check } /> }
					<CheckResults
						check={ check }
						pageOnly={ pageOnly.value ?? [] }
						onPageOnly={ onPageOnly }
					/>
					<Actions>
						<Button
							__next40pxDefaultSize
							variant="secondary"
							onClick={ () =>
								download(
									'webmcp-lab-check.json',
									'application/json',
									toJson( check )
								)
							}
						>
							{ __( 'Download this check', 'webmcp-lab' ) }
						</Button>
						<Button
							__next40pxDefaultSize
							variant="tertiary"
							href={ adminSite().tasksUrl }
						>
							{ __( 'Go on to the tasks', 'webmcp-lab' ) }
						</Button>
					</Actions>
				</Section>
			) }
			{ !! pageOnly.value?.length && (
				<Section title={ __( 'Left to their pages', 'webmcp-lab' ) }>
					<p>
						{ __(
							'For these, the tools give no price and add nothing. They send the shopper to the product’s page.',
							'webmcp-lab'
						) }
					</p>
					<Actions>
						{ pageOnly.value.map( ( target ) => (
							<Button
								__next40pxDefaultSize
								key={ `${ target.kind } ${ target.id }` }
								variant="secondary"
								onClick={ () => onPageOnly( target, false ) }
							>
								{ sprintf(
									/* translators: %s: a product or a category. */
									__( 'Give “%s” back to the tools', 'webmcp-lab' ),
									target.name
								) }
							</Button>
						) ) }
					</Actions>
				</Section>
			) }
		</>
	);
}

export const CheckPanel = (): ReactElement =>
	adminSite().shop === 'missing' ? (
		<Message status="info">{ __( 'The shop check needs WooCommerce.', 'webmcp-lab' ) }</Message>
	) : (
		<ShopCheck />
	);
