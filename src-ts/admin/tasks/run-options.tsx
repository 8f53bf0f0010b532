import { CheckboxControl, SelectControl, TextControl } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { adminSite } from '../config';
import { Message } from '../shared/parts';
import type { Models } from './site-model';

export interface RunChoices {
	/** An index into the models. -1 is the scripted agent. */
	model: number;
	withJudge: boolean;
	/** As typed. */
	tokens: string;
}

/** Undefined unless it is a whole number that the server allows. */
export function tokenLimit( typed: string, { caps }: Models ): number | undefined {
	const digits = typed.normalize( 'NFKC' ).replace( /[,\s]/g, '' );
	return /^[1-9]\d*$/.test( digits ) && Number( digits ) <= caps.mostTokens
		? Number( digits )
		: undefined;
}

function HowToGetAModel( { obstacle }: Models ): ReactElement {
	const reasons = {
		turned_off: __(
			'AI is turned off on this site, by the constant WP_AI_SUPPORT or a plugin.',
			'webmcp-lab'
		),
		key_refused: __(
			'The model’s provider refused the key, or it has no credit left.',
			'webmcp-lab'
		),
		no_connector: __(
			'To have a model run the tasks, install a provider’s plugin and enter its key.',
			'webmcp-lab'
		),
	};
	return (
		<Message status="info">
			{ reasons[ obstacle ] }{ ' ' }
			{ obstacle !== 'turned_off' && (
				<a href={ adminSite().connectorsUrl }>{ __( 'Open Connectors', 'webmcp-lab' ) }</a>
			) }
		</Message>
	);
}

export function RunOptions( {
	offer,
	choices,
	onChange,
}: {
	offer: Models;
	choices: RunChoices;
	onChange: ( choices: RunChoices ) => void;
} ): ReactElement {
	const { models, caps } = offer;
	const limit = tokenLimit( choices.tokens, offer );
	return (
		<div className="webmcp-lab-options">
			{ ! models.length && <HowToGetAModel { ...offer } /> }
			<SelectControl
				__next40pxDefaultSize
				__nextHasNoMarginBottom
				label={ __( 'Who runs the tasks', 'webmcp-lab' ) }
				help={
					choices.model < 0 &&
					__(
						'The script makes the expected calls. That checks your site and not an agent, and costs nothing.',
						'webmcp-lab'
					)
				}
				value={ String( choices.model ) }
				options={ [
					{ value: '-1', label: __( 'The scripted agent (no model)', 'webmcp-lab' ) },
					...models.map( ( { name }, index ) => ( {
						value: String( index ),
						label: name,
					} ) ),
				] }
				onChange={ ( value ) => onChange( { ...choices, model: Number( value ) } ) }
			/>
			{ choices.model >= 0 && (
				<>
					<CheckboxControl
						__nextHasNoMarginBottom
						label={ __( 'Also have the model judge each answer', 'webmcp-lab' ) }
						checked={ choices.withJudge }
						onChange={ ( withJudge ) => onChange( { ...choices, withJudge } ) }
					/>
					<TextControl
						__next40pxDefaultSize
						__nextHasNoMarginBottom
						label={ __( 'Token limit', 'webmcp-lab' ) }
						inputMode="numeric"
						value={ choices.tokens }
						onChange={ ( tokens ) => onChange( { ...choices, tokens } ) }
					/>
					<p role="status">
						{ limit
							? sprintf(
									/*
									 * translators: 1: a number of tokens. 2: a number of steps. 3: a number of seconds.
									 */
									__(
										'This run can spend at most %1$s tokens. A round gets %2$d steps a turn and %3$d seconds. The prompts and the tools’ results go to the model’s provider.',
										'webmcp-lab'
									),
									limit.toLocaleString( 'en' ),
									caps.steps,
									caps.seconds
								)
							: sprintf(
									/* translators: %s: a number. */
									__(
										'The token limit takes a whole number up to %s.',
										'webmcp-lab'
									),
									caps.mostTokens.toLocaleString( 'en' )
								) }
					</p>
				</>
			) }
		</div>
	);
}
