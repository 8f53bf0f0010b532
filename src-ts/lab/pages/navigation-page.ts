import { __ } from '@wordpress/i18n';
import type { Destination } from '../../core/navigation';
import { consolePanel } from '../console-panel';
import { table } from '../../evals/views/markup';
import { column, el, muted, panel, toElement } from '../dom';
import type { Lab } from '../lab';
import { createWorkbench } from '../evals/workbench';
import { statusBanner } from '../status-banner';

function nestedMenu( { toolbox }: Lab, destinations: Destination[] ): HTMLElement {
	const waiting = new Set( destinations );

	function item( destination: Destination ): HTMLElement[] {
		// Two menus can each put one page under the other, so each is taken once.
		if ( ! waiting.delete( destination ) ) {
			return [];
		}
		const below = destinations
			.filter( ( { parent } ) => parent === destination.id )
			.flatMap( item );
		const onclick = ( event: MouseEvent ): void => {
			if ( ! ( event.ctrlKey || event.metaKey || event.shiftKey ) ) {
				event.preventDefault();
				toolbox.callByHand( 'navigate_to_section', {
					destination: destination.id,
				} );
			}
		};
		return [
			el(
				'li',
				{},
				el( 'p', {}, el( 'a', { href: destination.url, onclick }, destination.label ) ),
				below.length > 0 && el( 'ul', {}, ...below )
			),
		];
	}

	const tops = destinations.filter(
		( { parent } ) => ! destinations.some( ( { id } ) => id === parent )
	);
	return el(
		'nav',
		{ 'aria-label': __( 'Destinations', 'webmcp-lab' ) },
		el( 'ul', {}, ...[ ...tops, ...destinations ].flatMap( item ) )
	);
}

const registry = ( destinations: Destination[] ): HTMLElement =>
	toElement(
		table(
			__( 'Destinations', 'webmcp-lab' ),
			[
				__( 'Id', 'webmcp-lab' ),
				__( 'Label', 'webmcp-lab' ),
				__( 'Address', 'webmcp-lab' ),
			],
			destinations.map( ( { id, label, url } ) => [
				id,
				label,
				url.replace( location.origin, '' ),
			] )
		)
	);

/** A menu whose links call the tool that an agent calls, and the registry behind both. */
export function navigationPage( lab: Lab, destinations: Destination[] ): HTMLElement[] {
	const bench = createWorkbench( lab, {} );
	return [
		statusBanner( lab ),
		column( bench.recorder, bench.timeline, consolePanel( lab.toolbox ) ),
		column(
			bench.grade,
			panel(
				__( 'Site menu', 'webmcp-lab' ),
				nestedMenu( lab, destinations ),
				muted(
					__(
						'The record stays in this tab. Come back here to see or download it.',
						'webmcp-lab'
					)
				)
			),
			panel( __( 'Registry', 'webmcp-lab' ), registry( destinations ) )
		),
		bench.library,
	];
}
