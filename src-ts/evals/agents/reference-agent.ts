import { inLanguage } from '../language';
import { exampleOf } from '../matching/example';
import { routesOf } from '../tasks/routes';
import { turnsOf } from '../tasks/task';
import type { Agent } from './agent';
import { narrate } from './narration';

export const REFERENCE_AGENT = 'Reference agent (no model)';

/** Makes the calls of a task's first route, and relays their results. It never reads the prompt. */
export const referenceAgent: Agent = {
	name: REFERENCE_AGENT,
	model: '',
	begin( { task, language, tools, call } ) {
		const [ route = [] ] = routesOf( task );
		const known = new Map< string, unknown >();
		return async ( turn ) => {
			const results: unknown[] = [];
			for ( const step of route.filter( ( candidate ) => candidate.turn === turn ) ) {
				const { functionName, optional, example, saveAs } = step.call;
				if (
					optional &&
					! ( example && ( await tools() ).some( ( { name } ) => name === functionName ) )
				) {
					continue;
				}
				const args = [ step.call.constraints, step.call.arguments, example ].map(
					( given ) => exampleOf( given, known, language )
				);
				const result = await call( functionName, Object.assign( {}, ...args ) );
				if ( saveAs ) {
					known.set( saveAs, result );
				}
				results.push( result );
			}
			// Only the last cart is still true.
			const last = results.findLastIndex( ( result ) => Object( result ).cart );
			const told = results.map( ( result, index ) =>
				narrate(
					index < last && Object( result ).cart
						? { ...Object( result ), cart: undefined }
						: result
				)
			);
			const scripted = turnsOf( task )[ turn ]?.exampleAnswer;
			return {
				answer: scripted ? inLanguage( scripted, language ) : told.join( '\n' ),
			};
		};
	},
};
