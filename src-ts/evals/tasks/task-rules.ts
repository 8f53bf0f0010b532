import { __, sprintf } from '@wordpress/i18n';
import { within } from '../check-file';
import { Fault, isRecord } from '../json-file';
import { partsOf, SERVER_CARTS } from '../matching/reference';
import { countRoutes } from './routes';
import { callsIn, turnsOf, type CallNode, type Task } from './task';

const MOST_CALLS = 100;
const MOST_ROUTES = 64;

function checkReferences( value: unknown, place: string, names: string[] ): void {
	if ( Array.isArray( value ) ) {
		value.forEach( ( item, index ) => checkReferences( item, within( place, index ), names ) );
	} else if ( isRecord( value ) ) {
		const [ name ] = typeof value.$from === 'string' ? partsOf( value.$from ) : [];
		if ( name !== undefined && ! names.includes( name ) ) {
			throw new Fault(
				within( place, '$from' ),
				sprintf(
					/* translators: %s: a name in a task file. */
					__( 'No earlier call has "saveAs": "%s".', 'webmcp-lab' ),
					name
				)
			);
		}
		for ( const [ key, inner ] of Object.entries( value ) ) {
			checkReferences( inner, within( place, key ), names );
		}
	}
}

/** Adds to `names` as it goes, so that a call can refer only to those written before it. */
function checkCalls( nodes: CallNode[], place: string, names: string[] ): void {
	nodes.forEach( ( node, index ) => {
		const here = within( place, index );
		if ( 'functionName' in node ) {
			checkReferences( { ...node, mockOutput: null }, here, names );
			names.push( node.saveAs ?? '' );
		} else {
			for ( const [ key, children ] of Object.entries( node ) ) {
				checkCalls( children, within( here, key ), names );
			}
		}
	} );
}

/** The rules that a schema cannot state. */
export function checkRules( task: Task, place: string ): void {
	if ( ! task.prompt && ! task.messages && ! task.turns ) {
		throw new Fault(
			place,
			__( 'A task needs "prompt", "messages" or "turns".', 'webmcp-lab' )
		);
	}
	const stray =
		task.turns &&
		[ 'prompt', 'expectedCall', 'answerFacts', 'optionalFacts', 'exampleAnswer' ].find(
			( key ) => key in task
		);
	if ( stray ) {
		throw new Fault(
			within( place, stray ),
			__( 'In a task with "turns", this belongs inside a turn.', 'webmcp-lab' )
		);
	}
	const ordered = turnsOf( task ).flatMap( ( { expectedCall } ) => expectedCall ?? [] );
	if ( callsIn( ordered ).length > MOST_CALLS || countRoutes( { ordered } ) > MOST_ROUTES ) {
		throw new Fault(
			place,
			__(
				'A task can have at most 100 calls, and 64 routes through its "anyOf" groups.',
				'webmcp-lab'
			)
		);
	}
	const names = [ ...SERVER_CARTS ];
	turnsOf( task ).forEach(
		( { expectedCall, forbiddenCall, answerFacts, optionalFacts }, index ) => {
			const here = task.turns ? within( within( place, 'turns' ), index ) : place;
			checkCalls( expectedCall ?? [], within( here, 'expectedCall' ), names );
			checkReferences( { forbiddenCall, answerFacts, optionalFacts }, here, names );
		}
	);
	checkReferences(
		{ finalState: task.finalState, forbiddenCall: task.forbiddenCall },
		place,
		names
	);
}
