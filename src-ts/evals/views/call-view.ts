import { __ } from '@wordpress/i18n';
import { hasFailed, statusOf } from '../grader/effects';
import type { Finding } from '../grader/grade';
import type { RunCall } from '../runs/run';
import { badge, h, type Markup } from './markup';

export const callView = ( call: RunCall ): Markup =>
	h(
		'details',
		{},
		h(
			'summary',
			{},
			h( 'strong', {}, call.tool ),
			badge( statusOf( call ), hasFailed( call ) ? 'bad' : '' ),
			call.byHand && h( 'span', { class: 'muted' }, __( 'by hand', 'webmcp-lab' ) ),
			h( 'span', { class: 'duration' }, `${ call.durationMs ?? '?' } ms` ),
			h( 'code', {}, JSON.stringify( call.args ) )
		),
		h( 'pre', {}, JSON.stringify( call.result, null, 2 ) )
	);

export const codeBadge = ( { code, severity }: Finding ): Markup =>
	badge( code, severity === 'note' ? 'plain' : 'bad' );

/** The codes of the findings on one call. */
export const marksView = ( findings: Finding[], index: number ): Markup =>
	h(
		'div',
		{ class: 'marks' },
		...findings.filter( ( { call } ) => call === index ).map( codeBadge )
	);
