import { APICallError, RetryError } from 'ai';
import { ModelGone } from '../../evals/errors';
import { withoutKeys } from './providers';

/** OpenAI says so with HTTP 429, and Anthropic with 400. */
const NO_CREDIT = /insufficient_quota|credit balance|billing_(error|hard_limit)/;

/** Gemini answers a bad key with HTTP 400. */
const isKeyRefused = ( { statusCode, responseBody = '' }: APICallError ): boolean =>
	statusCode === 401 ||
	statusCode === 403 ||
	( statusCode === 400 &&
		/API_KEY_INVALID|API key (not valid|expired)|valid API key/i.test( responseBody ) );

export function providerError( thrown: unknown ): never {
	const error = RetryError.isInstance( thrown ) ? thrown.lastError : thrown;
	const reply = APICallError.isInstance( error ) ? error : undefined;
	const status = reply?.statusCode ? ` (HTTP ${ reply.statusCode })` : '';
	const message = withoutKeys( String( Object( error ).message ) );
	if ( reply && ( reply.statusCode === 402 || NO_CREDIT.test( reply.responseBody ?? '' ) ) ) {
		throw new ModelGone(
			`The key has no credit left with the model's provider${ status }: ${ message }`
		);
	}
	throw reply && isKeyRefused( reply )
		? new ModelGone( `The model's provider refused the key${ status }: ${ message }` )
		: new Error( `The model's provider failed${ status }: ${ message }` );
}
