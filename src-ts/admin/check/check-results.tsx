import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement, ReactNode } from 'react';
import type { Check, Outcome, ProductOutcome, Sides } from '../../audit/outcome';
import {
	aspectName,
	figureText,
	hookedText,
	problemText,
	sideNames,
	statusName,
} from '../../audit/wording';
import { Actions, Press } from '../shared/parts';
import type { PageOnly } from './page-only';

interface Props {
	check: Check;
	pageOnly: PageOnly[];
	onPageOnly: ( target: PageOnly, isOn: boolean ) => void;
}

const MOST_SHOWN = 200;

function SidesTable( {
	heading,
	rows,
}: {
	heading: string;
	rows: [ ReactNode, Sides ][];
} ): ReactElement {
	const sides = Object.entries( sideNames() ) as [ keyof Sides, string ][];
	return (
		<table className="widefat striped">
			<thead>
				<tr>
					{ [ heading, ...sides.map( ( [ , name ] ) => name ) ].map( ( name ) => (
						<th key={ name } scope="col">
							{ name }
						</th>
					) ) }
				</tr>
			</thead>
			<tbody>
				{ rows.map( ( [ label, figures ], index ) => (
					<tr key={ index }>
						<th scope="row">{ label }</th>
						{ sides.map( ( [ side ] ) => (
							<td key={ side }>{ figureText( figures[ side ] ) }</td>
						) ) }
					</tr>
				) ) }
			</tbody>
		</table>
	);
}

const Mismatch = ( {
	title,
	outcome,
	check,
	children,
}: {
	title: ReactNode;
	outcome: Outcome;
	check: Check;
	children?: ReactNode;
} ): ReactElement => (
	<div className="webmcp-lab-mismatch">
		<h3>{ title }</h3>
		<SidesTable
			heading={ statusName( 'differs' ) }
			rows={ outcome.differences.map( ( one ) => [
				aspectName( one ),
				one.aspect === 'price' && ! one.part ? { cart: outcome.prices.cart, ...one } : one,
			] ) }
		/>
		<p>{ hookedText( outcome, check ) }</p>
		{ children }
	</div>
);

function PageOnlyButtons( {
	product,
	pageOnly,
	onPageOnly,
}: Props & { product: ProductOutcome } ): ReactElement {
	const targets: PageOnly[] = [
		{ ...product, kind: 'product' },
		...product.categories.map( ( category ): PageOnly => ( {
			...category,
			kind: 'category',
		} ) ),
	];
	return (
		<Actions>
			{ targets.map( ( target ) => {
				const isOn = pageOnly.some(
					( { kind, id } ) => kind === target.kind && id === target.id
				);
				return (
					<Press
						key={ `${ target.kind } ${ target.id }` }
						isPressed={ isOn }
						onClick={ () => onPageOnly( target, ! isOn ) }
					>
						{ target.kind === 'product'
							? __( 'Have agents use the page for this product', 'webmcp-lab' )
							: sprintf(
									/* translators: %s: a category. */
									__( 'For all of “%s”', 'webmcp-lab' ),
									target.name
								) }
					</Press>
				);
			} ) }
		</Actions>
	);
}

export function CheckResults( props: Props ): ReactElement {
	const { check } = props;
	const { products, checkout } = check;
	const checkoutName = __( 'Checkout total', 'webmcp-lab' );
	const link = ( { url, name }: ProductOutcome ): ReactElement => <a href={ url }>{ name }</a>;
	const withStatus = (
		label: ReactNode,
		{ status, problem, prices }: Outcome
	): [ ReactNode, Sides ] => [
		<>
			{ label }
			<small data-status={ status }>
				{ [ statusName( status ), problemText( problem ) ].filter( Boolean ).join( ': ' ) }
			</small>
		</>,
		prices,
	];
	const others = products
		.filter( ( { status } ) => status !== 'differs' )
		.sort( ( a, b ) => Number( a.status === 'agrees' ) - Number( b.status === 'agrees' ) );
	const rows = [
		...( checkout && checkout.status !== 'differs'
			? [ withStatus( checkoutName, checkout ) ]
			: [] ),
		...others
			.slice( 0, MOST_SHOWN )
			.map( ( product ) => withStatus( link( product ), product ) ),
	];
	return (
		<>
			{ checkout?.status === 'differs' && (
				<Mismatch title={ checkoutName } outcome={ checkout } check={ check } />
			) }
			{ products
				.filter( ( { status } ) => status === 'differs' )
				.slice( 0, MOST_SHOWN )
				.map( ( product ) => (
					<Mismatch
						key={ product.id }
						title={ link( product ) }
						outcome={ product }
						check={ check }
					>
						<PageOnlyButtons { ...props } product={ product } />
					</Mismatch>
				) ) }
			{ rows.length > 0 && (
				<SidesTable heading={ __( 'Product', 'webmcp-lab' ) } rows={ rows } />
			) }
			{ Math.max( check.counts.differs, check.total - check.counts.differs ) > MOST_SHOWN && (
				<p>
					{ __(
						'At most 200 products that differ and 200 others are shown here. The download has up to 2,000 that differ.',
						'webmcp-lab'
					) }
				</p>
			) }
		</>
	);
}
