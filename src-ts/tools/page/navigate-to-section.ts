import { ToolFailure } from '../../core/results';
import { defineTool } from '../../core/tool';
import { invalid, matchOption } from '../../core/validate';

/** A longer list would crowd every prompt. */
const LONGEST_ENUM = 20;

export const ALREADY_THERE = 'The user is already there, so the page keeps what they have typed.';

const DESTINATION = {
	type: 'string',
	description: 'An id from get_navigation_targets, never a URL.',
} as const;

const INPUT = {
	type: 'object',
	properties: { destination: DESTINATION },
	required: [ 'destination' ],
} as const;

export const navigateToSection = defineTool( {
	name: 'navigate_to_section',
	title: 'Go to a section',
	description:
		'Takes the user to a section of this site, such as pricing or the cart. The page changes just after the result.',
	effect: 'write',
	needs: [ 'navigation' ],
	input: INPUT,
	inputFor( { navigation } ) {
		const ids = navigation.destinations.map( ( { id } ) => id );
		return ids.length && ids.length <= LONGEST_ENUM
			? {
					...INPUT,
					properties: { destination: { type: 'string', enum: ids } },
				}
			: INPUT;
	},
	async run( { destination }, { navigation } ) {
		const { destinations } = navigation;
		const wanted = matchOption(
			destinations.map( ( { id } ) => id ),
			destination
		);
		const target = destinations.find( ( { id } ) => id === wanted );
		if ( ! target ) {
			throw invalid(
				'destination',
				`takes a section's id from get_navigation_targets, such as ${ destinations[ 0 ]?.id ?? 'home' }`
			);
		}
		const { id, url } = target;
		if ( navigation.isBeingFilledIn( url ) ) {
			return { status: 'ok', destination: id, url, note: ALREADY_THERE };
		}
		const checkout = destinations.find( ( other ) => other.id === 'checkout' );
		if ( url === checkout?.url && ( await navigation.isCartEmpty() ) ) {
			throw new ToolFailure(
				'needs_input',
				'empty_cart',
				'The cart is empty, so the shop will not open its checkout. Ask the user which product to add.'
			);
		}
		navigation.go( url );
		return { status: 'navigating', destination: id, url };
	},
} );
