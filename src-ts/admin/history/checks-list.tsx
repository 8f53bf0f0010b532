import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { isFinished, statusOf, type Check } from '../../audit/outcome';
import { countsText, statusName } from '../../audit/wording';
import { withQuery } from '../../evals/tasks/start-address';
import { adminSite } from '../config';
import { dateText, Press, Section } from '../shared/parts';

interface Props {
	checks: Check[];
	onDelete: ( check: Check ) => void;
	onExport: () => void;
}

export const ChecksList = ( { checks, onDelete, onExport }: Props ): ReactElement => (
	<Section title={ __( 'Shop checks', 'webmcp-lab' ) }>
		<ul>
			{ checks.toReversed().map( ( check ) => (
				<li key={ check.id }>
					<a href={ withQuery( adminSite().checkUrl, { check: check.id } ) }>
						{ `${ dateText( check.startedAt ) } · ${ isFinished( check ) ? statusName( statusOf( check ) ) : __( 'Not finished', 'webmcp-lab' ) }` }
					</a>{ ' ' }
					{ countsText( check ) }{ ' ' }
					<Button variant="link" isDestructive onClick={ () => onDelete( check ) }>
						{ __( 'Delete', 'webmcp-lab' ) }
					</Button>
				</li>
			) ) }
		</ul>
		<p>
			{ checks.length ? (
				<Press onClick={ onExport }>{ __( 'Export checks', 'webmcp-lab' ) }</Press>
			) : (
				__( 'No checks yet.', 'webmcp-lab' )
			) }
		</p>
	</Section>
);
