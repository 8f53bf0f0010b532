import apiFetch from '@wordpress/api-fetch';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { ActionResult, Press, useAction } from './shared/parts';

/** It reloads nothing, so that unsaved settings stay. */
export function IndexPanel(): ReactElement {
	const action = useAction();
	const update = (): unknown =>
		action.run( () => apiFetch( { path: '/webmcp-lab/v1/index', method: 'POST' } ) );
	return (
		<>
			<Press isBusy={ action.isBusy } onClick={ update }>
				{ __( 'Update the index now', 'webmcp-lab' ) }
			</Press>
			<ActionResult action={ action } />
		</>
	);
}
