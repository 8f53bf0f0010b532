import apiFetch from '@wordpress/api-fetch';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { Actions, Message, Press, useAction } from '../shared/parts';
import { visitAsGuest, type Finding } from './visit';

/** From includes/Owner/Health/LastVisit.php. */
interface Verdict {
	status: Finding[ 'status' ];
	label: string;
	findings: Finding[];
}

const MARKS = { good: 'yes-alt', recommended: 'warning', critical: 'dismiss' };
const TONES = { good: 'success', recommended: 'warning', critical: 'error' } as const;

/** "Can agents see my tools?" It reloads nothing, so that unsaved settings stay. */
export function VisibilityPanel(): ReactElement {
	const [ verdict, setVerdict ] = useState< Verdict >();
	const action = useAction();
	const words = {
		good: __( 'Passed:', 'webmcp-lab' ),
		recommended: __( 'Warning:', 'webmcp-lab' ),
		critical: __( 'Problem:', 'webmcp-lab' ),
	};
	const check = (): unknown =>
		action.run( async () => {
			setVerdict( undefined );
			const path = '/webmcp-lab/v1/visibility';
			// There is no address while the settings offer no tools.
			const { url } = await apiFetch< { url: string } >( { path } );
			const data = url ? await visitAsGuest( url ) : { findings: [] };
			setVerdict( await apiFetch( { path, method: 'POST', data } ) );
		} );

	return (
		<>
			<p>
				{ __(
					'This opens your home page as a guest, with the settings as last saved, waits for the tools, and calls one.',
					'webmcp-lab'
				) }
			</p>
			<Actions>
				<Press isBusy={ action.isBusy } onClick={ check }>
					{ __( 'Check now', 'webmcp-lab' ) }
				</Press>
			</Actions>
			<Message>{ action.error }</Message>
			{ verdict && <Message status={ TONES[ verdict.status ] }>{ verdict.label }</Message> }
			{ verdict && (
				<ul className="webmcp-lab-findings">
					{ verdict.findings.map( ( { check: name, status, message, advice } ) => (
						<li key={ message } data-check={ name } data-status={ status }>
							<span
								className={ `dashicons dashicons-${ MARKS[ status ] }` }
								aria-hidden="true"
							/>{ ' ' }
							<strong>{ words[ status ] }</strong> { message } { advice }
						</li>
					) ) }
				</ul>
			) }
		</>
	);
}
