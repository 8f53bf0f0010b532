import { APICallError, RetryError } from 'ai';
import { withoutKeys } from './providers';

/** The provider will refuse every further request too. */
export class KeyRefused extends Error {}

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
	throw reply && isKeyRefused( reply )
		? new KeyRefused( `The model's provider refused the key${ status }: ${ message }` )
		: new Error( `The model's provider failed${ status }: ${ message }` );
}
