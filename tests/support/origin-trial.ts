import { generateKeyPairSync, sign } from 'node:crypto';

const { publicKey, privateKey } = generateKeyPairSync( 'ed25519' );

/** Makes Chromium trust this run's throw-away key in place of Google's. */
export const TRUST_TEST_KEY = `--origin-trial-public-key=${ publicKey.export( { format: 'der', type: 'spki' } ).subarray( -32 ).toString( 'base64' ) }`;

export function makeToken( origin: string, daysLeft: number, more = {} ) {
	const expiry = Math.round( Date.now() / 1000 + daysLeft * 86_400 );
	const payload = Buffer.from( JSON.stringify( { origin, feature: 'WebMCP', expiry, ...more } ) );
	const version = Buffer.of( 3 );
	const length = Buffer.alloc( 4 );
	length.writeUInt32BE( payload.length );
	const signature = sign( null, Buffer.concat( [ version, length, payload ] ), privateKey );
	return Buffer.concat( [ version, signature, length, payload ] ).toString( 'base64' );
}
