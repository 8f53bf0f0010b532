import type { Cart } from '../../core/cart';
import { isRead, isBuiltIn, tookEffect } from '../grader/effects';
import { isRecord } from '../json-file';
import { numbersIn } from '../matching/text';
import type { Run, RunCall } from '../runs/run';
import { historyOf, promptsOf, type Task } from '../tasks/task';

type Fields = Record< string, unknown >;

/** What the agent had been told, and what had happened, when it gave one answer. */
export interface Evidence {
	calls: RunCall[];
	/** Every object in the calls' results and in the server's carts, at any depth. */
	records: Fields[];
	/** The cart then: as the tools last gave it, and as the server held it. Empty if unknown. */
	carts: Cart[];
	startCart: Cart | null;
	/** Whether something happened that the rules cannot see into: another site's tool, or an earlier call. */
	hasUnknownDeeds: boolean;
	/** The numbers in the results, ids aside. */
	returned: number[];
	/** The numbers in what the user said, and in the agent's own arguments. */
	given: number[];
	/** All of that as one text. */
	sources: string;
}

const IS_NO_AMOUNT = /^(id|key|url|date|image|sku|position)$|Id$|Url$/;

function recordsIn( value: unknown ): Fields[] {
	if ( Array.isArray( value ) ) {
		return value.flatMap( recordsIn );
	}
	return isRecord( value ) ? [ value, ...Object.values( value ).flatMap( recordsIn ) ] : [];
}

function amountsIn( value: unknown ): number[] {
	if ( typeof value === 'string' ) {
		return numbersIn( value );
	}
	if ( typeof value === 'object' ) {
		return Object.entries( value ?? {} ).flatMap( ( [ key, inner ] ) =>
			IS_NO_AMOUNT.test( key ) ? [] : amountsIn( inner )
		);
	}
	return typeof value === 'number' ? [ value ] : [];
}

const isCart = ( value: unknown ): value is Cart =>
	isRecord( value ) && Array.isArray( value.items ) && isRecord( value.totals );

/** The numbers that the records hold under these keys. */
export const valuesOf = ( records: object[], ...keys: string[] ): number[] =>
	records
		.flatMap( ( record ) => keys.map( ( key ): unknown => Reflect.get( record, key ) ) )
		.filter( ( value ) => typeof value === 'number' );

export function gatherEvidence( task: Task, run: Run, turn: number ): Evidence {
	const language = run.language ?? 'en';
	const prompts = promptsOf( task, language );
	const history = historyOf( task, language );
	const calls = run.calls.filter( ( call ) => ( call.turn ?? turn ) <= turn );
	const results = calls.map( ( { result } ) => result );
	const isLast = turn >= prompts.length - 1;
	const isPlaced = isLast || calls.every( ( call ) => call.turn !== undefined );
	const told = results.map( ( result ) => result?.cart ).findLast( isCart );
	const carts = [ isPlaced && told, isLast && run.finalCart ].filter( isCart );
	const returned = [ results, run.initialCart, carts ];
	const given = [ run.prompt, prompts, history, calls.map( ( { args } ) => args ) ];
	return {
		calls,
		records: recordsIn( returned ),
		carts,
		startCart: run.initialCart,
		hasUnknownDeeds:
			history.some( ( { type } ) => type === 'functioncall' ) ||
			calls.some(
				( call ) =>
					! isBuiltIn( call.tool ) && ! isRead( call.tool, run ) && tookEffect( call )
			),
		returned: [ ...new Set( amountsIn( returned ) ) ],
		given: [ ...new Set( amountsIn( given ) ) ],
		sources: JSON.stringify( [ returned, given ] ).toLowerCase(),
	};
}
