import { FormFileUpload, Notice } from '@wordpress/components';
import { useState } from '@wordpress/element';
import type { ReactElement, ReactNode } from 'react';
import { messageOf } from './errors';

export const Section = ( {
	title,
	children,
}: {
	title: string;
	children: ReactNode;
} ): ReactElement => (
	<section className="webmcp-lab-panel" aria-label={ title }>
		<h2>{ title }</h2>
		{ children }
	</section>
);

export const Actions = ( { children }: { children: ReactNode } ): ReactElement => (
	<div className="webmcp-lab-buttons">{ children }</div>
);

export const JsonFilesButton = ( {
	onChoose,
	...button
}: {
	variant: 'secondary' | 'tertiary';
	onChoose: ( files: File[] ) => unknown;
	children: ReactNode;
} ): ReactElement => (
	<FormFileUpload
		__next40pxDefaultSize
		multiple
		accept=".json"
		onChange={ ( { target } ) => {
			onChoose( [ ...( target.files ?? [] ) ] );
			// Or the same file, once corrected, could not be chosen again.
			target.value = '';
		} }
		{ ...button }
	/>
);

export const Message = ( {
	status = 'error',
	children,
}: {
	status?: 'error' | 'success' | 'warning' | 'info';
	children: ReactNode;
} ): ReactElement | null =>
	children ? (
		<Notice status={ status } isDismissible={ false }>
			{ children }
		</Notice>
	) : null;

export interface Action {
	isBusy: boolean;
	error?: string;
	/** What the work resolved to, if that was a text. */
	done?: string;
	run: ( work: () => Promise< unknown > ) => Promise< void >;
}

/** Runs one piece of work at a time, and keeps how it ended. */
export function useAction(): Action {
	const [ state, setState ] = useState< Omit< Action, 'run' > >( { isBusy: false } );
	return {
		...state,
		async run( work ) {
			if ( state.isBusy ) {
				return;
			}
			setState( { isBusy: true } );
			try {
				const done = await work();
				setState( { isBusy: false, done: typeof done === 'string' ? done : undefined } );
			} catch ( thrown ) {
				setState( { isBusy: false, error: messageOf( thrown ) } );
			}
		},
	};
}

export const ActionResult = ( { action }: { action: Action } ): ReactElement => (
	<>
		<Message>{ action.error }</Message>
		<Message status="success">{ action.done }</Message>
	</>
);

export const dateText = ( iso: string ): string =>
	Number.isNaN( Date.parse( iso ) )
		? ''
		: new Date( iso ).toLocaleString( document.documentElement.lang, {
				dateStyle: 'medium',
				timeStyle: 'short',
			} );
