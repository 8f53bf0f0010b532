import { Button, RadioControl } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { isFinished, statusOf, type Check } from '../../audit/outcome';
import type { Scope } from '../../audit/plan';
import { countsText } from '../../audit/wording';
import { downloadJson } from '../../lab/evals/downloads';
import { adminSite } from '../config';
import { Actions, dateText, Message, Press, Section, useAction } from '../shared/parts';
import { useLoaded } from '../shared/use-loaded';
import { CheckResults } from './check-results';
import { checkShop, loadCheck } from './checking';
import { loadPageOnly, setPageOnly, type PageOnly } from './page-only';

/** Only a check that has just been run here is green. */
function Verdict( { check, isFresh }: { check: Check; isFresh: boolean } ): ReactElement {
	const agreement = isFresh
		? __( 'The tools say what your pages show and your cart charges.', 'webmcp-lab' )
		: __(
				'When this check ran, the tools said what your pages showed and your cart charged.',
				'webmcp-lab'
			);
	const [ status, text ] = (
		{
			differs: [
				'error',
				__( 'The tools, the pages and the cart do not all agree.', 'webmcp-lab' ),
			],
			not_checked: [
				'warning',
				__(
					'Not everything was checked, so this proves nothing of the rest.',
					'webmcp-lab'
				),
			],
			agrees: [ isFresh ? 'success' : 'info', agreement ],
			left_to_page: [ 'info', __( 'Every product is left to its page.', 'webmcp-lab' ) ],
		} as const
	 )[ statusOf( check ) ];
	return <Message status={ status }>{ `${ text } ${ countsText( check ) }` }</Message>;
}

function ShopCheck(): ReactElement {
	const [ scope, setScope ] = useState< Scope >( 'sample' );
	const [ [ running, isWaiting ], setRunning ] = useState< [ Check?, boolean? ] >( [] );
	const stored = useLoaded( loadCheck );
	const pageOnly = useLoaded( loadPageOnly );
	const [ action, change ] = [ useAction(), useAction() ];
	const stop = useRef( new AbortController() );
	const check = running ?? stored.value;
	const checked = Object.values( check?.counts ?? {} ).reduce( ( a, b ) => a + b, 0 );

	const start = ( from: Scope | Check ): unknown =>
		action.run( () => {
			stop.current = new AbortController();
			return checkShop( from, stop.current.signal, ( ...now ) => setRunning( now ) );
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
					<Press
						variant="primary"
						isBusy={ action.isBusy }
						onClick={ () => start( scope ) }
					>
						{ __( 'Check my shop', 'webmcp-lab' ) }
					</Press>
					{ check && ! isFinished( check ) && (
						<Press isOff={ action.isBusy } onClick={ () => start( check ) }>
							{ __( 'Resume', 'webmcp-lab' ) }
						</Press>
					) }
					{ action.isBusy && (
						<Press onClick={ () => stop.current.abort() }>
							{ __( 'Cancel', 'webmcp-lab' ) }
						</Press>
					) }
				</Actions>
				<Message>{ action.error ?? change.error ?? stored.error }</Message>
				<Message status="warning">
					{ isWaiting &&
						__(
							'The site is out of reach. The check goes on as soon as it is back.',
							'webmcp-lab'
						) }
				</Message>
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
					{ ! action.isBusy && (
						<Verdict check={ check } isFresh={ !! running && ! action.error } />
					) }
					<CheckResults
						check={ check }
						pageOnly={ pageOnly.value ?? [] }
						onPageOnly={ onPageOnly }
					/>
					<Actions>
						<Press onClick={ () => downloadJson( 'webmcp-lab-check.json', check ) }>
							{ __( 'Download this check', 'webmcp-lab' ) }
						</Press>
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
							<Press
								key={ `${ target.kind } ${ target.id }` }
								onClick={ () => onPageOnly( target, false ) }
							>
								{ sprintf(
									/* translators: %s: a product or a category. */
									__( 'Give “%s” back to the tools', 'webmcp-lab' ),
									target.name
								) }
							</Press>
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
