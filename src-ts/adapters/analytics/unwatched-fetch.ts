function responseOf( request: XMLHttpRequest ): Response {
	const lines = request.getAllResponseHeaders().matchAll( /^([^:\r\n]+): (.*)$/gm );
	const response = new Response( null, {
		status: request.status,
		headers: [ ...lines ].map( ( [ , name = '', value = '' ] ): [ string, string ] => [
			name,
			value,
		] ),
	} );
	// A real body would be streamed once more.
	return Object.assign( response, { json: async () => JSON.parse( request.responseText ) } );
}

/**
 * Analytics plugins wrap fetch(), and guess from a Store API write what was added. They cannot read a list, a replay
 * or a lost reply, so a write goes past them, and they are told of its outcome.
 */
export const unwatchedFetch: typeof fetch = ( address, init ) => {
	if ( typeof init?.body !== 'string' ) {
		return fetch( address, init );
	}
	const { method = 'POST', headers, body, signal } = init;
	const request = new XMLHttpRequest();
	return new Promise( ( resolve, reject ) => {
		request.open( method, String( address ) );
		new Headers( headers ).forEach( ( value, name ) =>
			request.setRequestHeader( name, value )
		);
		request.onload = resolve;
		request.onerror = request.onabort = reject;
		signal?.addEventListener( 'abort', () => request.abort() );
		request.send( body );
	} ).then( () => responseOf( request ) );
};
