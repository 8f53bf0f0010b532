import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { ReactElement } from 'react';
import { countsText, statusName } from '../../audit/wording';
import type { CheckSummary } from '../check/checking';
import { adminSite } from '../config';
import { dateText, Section } from '../shared/parts';
import type { Item } from './store';

function verdictOf( { isFinished, isGreen, counts }: CheckSummary ): string {
	if ( ! isFinished ) {
		return __( 'Not finished', 'webmcp-lab' );
	}
	return statusName(
		isGreen ? 'agrees' : ( counts.agrees + counts.differs && 'differs' ) || 'not_checked'
	);
}

export const ChecksList = ( {
	checks,
	onDelete,
}: {
	checks: Item< CheckSummary >[];
	onDelete: ( id: number ) => void;
} ): ReactElement => (
	<Section title={ __( 'Shop checks', 'webmcp-lab' ) }>
		{ ! checks.length && <p>{ __( 'No checks yet.', 'webmcp-lab' ) }</p> }
		<ul>
			{ [ ...checks ].reverse().map( ( { id, summary } ) => (
				<li key={ id }>
					<a
						href={ addQueryArgs( adminSite().checkUrl, { check: id } ) }
					>{ `${ dateText( summary.startedAt ) } · ${ verdictOf( summary ) }` }</a>{ ' ' }
					{ countsText( summary ) }{ ' ' }
					<Button variant="link" isDestructive onClick={ () => onDelete( id ) }>
						{ __( 'Delete', 'webmcp-lab' ) }
					</Button>
				</li>
			) ) }
		</ul>
	</Section>
);
