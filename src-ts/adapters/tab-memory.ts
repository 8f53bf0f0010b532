import type { Memory } from '../core/memory';

/**
 * A value kept for this tab. Where storage is blocked or full, it lasts as long as the page.
 * The scope tells apart the sites that share an origin.
 */
export function tabMemory< T >( scope: string, name: string ): Memory< T > {
	const key = `webmcp-lab:${ scope }:${ name }`;
	let unsaved: { value: T | undefined } | undefined;
	return {
		read() {
			try {
				return unsaved
					? unsaved.value
					: ( JSON.parse( sessionStorage.getItem( key ) ?? 'null' ) ?? undefined );
			} catch {
				return undefined;
			}
		},
		write( value ) {
			try {
				sessionStorage.setItem( key, JSON.stringify( value ?? null ) );
				unsaved = undefined;
			} catch {
				unsaved = { value };
			}
			return ! unsaved;
		},
	};
}
