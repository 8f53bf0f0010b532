import { defineTool } from '../../core/tool';
import { invalid, matchOption } from '../../core/validate';

/** A longer list would crowd every prompt. */
const LONGEST_ENUM = 20;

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
					properties: { destination: { ...DESTINATION, enum: ids } },
				}
			: INPUT;
	},
	async run( { destination }, { navigation: { destinations, go } } ) {
		const wanted = matchOption(
			destinations.map( ( { id } ) => id ),
			destination
		);
		const target = destinations.find( ( { id } ) => id === wanted );
		if ( ! target ) {
			throw invalid( 'destination', 'takes an id from get_navigation_targets' );
		}
		go( target.url );
		return {
			status: 'navigating',
			destination: target.id,
			url: target.url,
		};
	},
} );
