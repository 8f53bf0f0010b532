export interface CookieJar {
	/** Takes the value of a Set-Cookie header, or what a script assigns to `document.cookie`. */
	set: ( line: string ) => void;
	/** The Cookie header for a request to this path. */
	header: ( path: string ) => string;
	/** What `document.cookie` shows on a page at this path. */
	forScripts: ( path: string ) => string;
}

interface Cookie {
	pair: string;
	path: string;
	expiry: number;
	httpOnly: boolean;
}

function splitPair( text: string ): [ name: string, value: string ] {
	const [ name = '', ...value ] = text.split( '=' );
	return [ name.trim(), value.join( '=' ).trim() ];
}

const isWithin = ( path: string, scope: string ): boolean =>
	path === scope || path.startsWith( scope.endsWith( '/' ) ? scope : `${ scope }/` );

/** The cookies of one guest on one origin. */
export function createCookieJar(): CookieJar {
	const cookies = new Map< string, Cookie >();
	const validAt = ( path: string ): Cookie[] =>
		[ ...cookies.values() ].filter(
			( cookie ) => cookie.expiry > Date.now() && isWithin( path, cookie.path )
		);
	const joined = ( some: Cookie[] ): string => some.map( ( { pair } ) => pair ).join( '; ' );
	return {
		set( line ) {
			const [ first = '', ...rest ] = line.split( ';' );
			const [ name, value ] = splitPair( first );
			const attributes = new Map(
				rest.map( splitPair ).map( ( [ key, given ] ) => [ key.toLowerCase(), given ] )
			);
			const path = attributes.get( 'path' ) || '/';
			const expiry = attributes.has( 'max-age' )
				? Date.now() + Number( attributes.get( 'max-age' ) ) * 1000
				: Date.parse( attributes.get( 'expires' ) ?? '' );
			cookies.set( `${ name };${ path }`, {
				pair: `${ name }=${ value }`,
				path,
				expiry: Number.isNaN( expiry ) ? Infinity : expiry,
				httpOnly: attributes.has( 'httponly' ),
			} );
		},
		// A header holds only ASCII, and PHP decodes what is encoded here.
		header: ( path ) => joined( validAt( path ) ).replace( /[^ -~]+/g, encodeURIComponent ),
		forScripts: ( path ) => joined( validAt( path ).filter( ( { httpOnly } ) => ! httpOnly ) ),
	};
}
