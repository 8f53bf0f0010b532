import { Button, Notice, Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '../../evals/errors';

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

interface PressProps {
	onClick: () => unknown;
	variant?: 'primary';
	isBusy?: boolean;
	isOff?: boolean;
	isPressed?: boolean;
	children: ReactNode;
}

/** The second click of a double click is ignored, as it may land on a button that the first has brought. */
export const Press = ( { onClick, isOff, ...button }: PressProps ): ReactElement => (
	<Button
		__next40pxDefaultSize
		accessibleWhenDisabled
		variant="secondary"
		disabled={ isOff || button.isBusy }
		onClick={ ( { detail }: { detail: number } ) => detail < 2 && onClick() }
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

export const Loading = ( { error }: { error?: string } ): ReactElement =>
	error ? <Message>{ error }</Message> : <Spinner />;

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

/** A day without a time stays as it is. */
export const dateText = ( iso: string ): string =>
	Number.isNaN( Date.parse( iso ) ) || ! iso.includes( 'T' )
		? iso
		: new Date( iso ).toLocaleString( document.documentElement.lang, {
				dateStyle: 'medium',
				timeStyle: 'short',
			} );
