import { button, el, type Child } from '../view/elements';

export { button, el, fill, type Child } from '../view/elements';

export { download, isConfirmed } from '../view/files';
export { toElement } from '../view/markup-element';

/** The browser paints before it hands a result over, so drawing at once would keep the agent waiting. */
export const afterReply =
	< Value >( draw: ( value: Value ) => void ) =>
	( value?: Value ): void =>
		void setTimeout( draw, 10, value );

let lastId = 0;
const newId = (): string => `lab-${ ++lastId }`;

export function panel( title: string, ...children: Child[] ): HTMLElement {
	const heading = el( 'h2', { id: newId() }, title );
	return el(
		'section',
		{ className: 'panel', 'aria-labelledby': heading.id },
		heading,
		...children
	);
}

export function field( label: string, control: HTMLElement ): HTMLElement {
	control.id ||= newId();
	return el(
		'div',
		{ className: 'field' },
		el( 'label', { htmlFor: control.id }, label ),
		control
	);
}

/** A form that runs its action in the page and is never sent anywhere. A double click runs it once. */
export function form( action: () => unknown, ...children: Child[] ): HTMLFormElement {
	let isBusy = false;
	return el(
		'form',
		{
			noValidate: true,
			onclick( event: MouseEvent ) {
				if ( event.detail > 1 && event.target instanceof HTMLButtonElement ) {
					event.preventDefault();
				}
			},
			async onsubmit( event: Event ) {
				event.preventDefault();
				if ( ! isBusy ) {
					isBusy = true;
					try {
						await action();
					} finally {
						isBusy = false;
					}
				}
			},
		},
		...children
	);
}

export const column = ( ...children: Child[] ): HTMLElement =>
	el( 'div', { className: 'column' }, ...children );

export const row = ( ...children: Child[] ): HTMLElement =>
	el( 'div', { className: 'row' }, ...children );

export const muted = ( text: string ): HTMLElement => el( 'p', { className: 'muted' }, text );

export const warning = ( text: string ): HTMLElement => el( 'p', { className: 'warning' }, text );

export const good = ( text: string ): HTMLElement => el( 'p', { className: 'good' }, text );

/** A button that asks for JSON files. */
export function fileButton( label: string, onFiles: ( files: File[] ) => unknown ): HTMLElement {
	const input = el( 'input', {
		type: 'file',
		accept: '.json,application/json',
		multiple: true,
		hidden: true,
	} );
	input.onchange = () => {
		onFiles( [ ...( input.files ?? [] ) ] );
		// Otherwise the same file, once mended, could not be chosen again.
		input.value = '';
	};
	return el(
		'span',
		{},
		button( label, () => input.click() ),
		input
	);
}

/** Screen readers announce whatever is put into it. */
export const liveRegion = (): HTMLElement => el( 'div', { role: 'status' } );

export const json = ( value: unknown ): HTMLElement =>
	el( 'pre', {}, JSON.stringify( value, null, 2 ) );
