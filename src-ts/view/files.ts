import { el } from './elements';

export function download( name: string, type: string, text: string ): void {
	const href = URL.createObjectURL( new Blob( [ text ], { type } ) );
	el( 'a', { href, download: name } ).click();
	setTimeout( () => URL.revokeObjectURL( href ), 60_000 );
}

/** For what cannot be brought back. */
// eslint-disable-next-line no-alert -- The browser's own dialog is accessible and translated.
export const isConfirmed = ( question: string ): boolean => confirm( question );
