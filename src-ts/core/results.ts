export type SuccessStatus = 'ok' | 'no_results' | 'prepared' | 'preview_ready' | 'navigating';

/** After any of these but `unknown_outcome`, nothing has changed. */
export type FailureStatus =
	'needs_input' | 'invalid_input' | 'not_found' | 'refused' | 'unavailable' | 'unknown_outcome';

export interface Success {
	status: SuccessStatus;
	[ field: string ]: unknown;
}

export interface Failure {
	status: FailureStatus;
	/** Stable, for programs. */
	code: string;
	/** The cause and the next step, for the agent. */
	error: string;
	retryable: boolean;
	[ field: string ]: unknown;
}

export type Result = Success | Failure;

export const isFailure = ( result: Result ): result is Failure => 'error' in result;

/** What every result has in common, as a JSON Schema. */
export const RESULT_SCHEMA = {
	type: 'object',
	properties: { status: { type: 'string' }, error: { type: 'string' } },
	required: [ 'status' ],
};

/** Thrown by a port or a tool. The toolbox hands its result to the agent. */
export class ToolFailure extends Error {
	readonly result: Failure;

	readonly isToolFailure = true;

	// Each bundle has its own copy of this class, and a failure may pass from one bundle to another.
	static override [ Symbol.hasInstance ]( value: unknown ): boolean {
		return this === ToolFailure
			? Object( value ).isToolFailure === true
			: Object.prototype.isPrototypeOf.call( this.prototype, Object( value ) );
	}

	constructor( status: FailureStatus, code: string, error: string, details: object = {} ) {
		super( error );
		this.result = {
			status,
			code,
			error,
			retryable: status === 'unavailable',
			...details,
		};
	}
}

/** Leaves out the fields that would tell an agent nothing: absent values and empty lists. */
export const compact = < T extends object >( fields: T ): T =>
	Object.fromEntries(
		Object.entries( fields ).filter(
			( [ , value ] ) => value !== undefined && ! ( Array.isArray( value ) && ! value.length )
		)
	) as T;
