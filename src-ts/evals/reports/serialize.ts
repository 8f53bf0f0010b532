import type { Markup } from '../views/markup';

const VOID_TAGS = [ 'img', 'meta' ];

/** XML cannot hold most control characters, even as references. */
const NOT_IN_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const escape = ( text: string ): string =>
	text
		.replace( NOT_IN_XML, '\uFFFD' )
		.replace( /[&<>"]/g, ( character ) => `&#${ character.charCodeAt( 0 ) };` );

/** Markup as text that is right both as HTML and as XML. */
export function serialize( node: Markup | string ): string {
	if ( typeof node === 'string' ) {
		return escape( node );
	}
	const attributes = Object.entries( node.attributes ).map(
		( [ name, value ] ) => ` ${ name }="${ escape( value ) }"`
	);
	const start = `<${ node.tag }${ attributes.join( '' ) }`;
	return VOID_TAGS.includes( node.tag )
		? `${ start }/>`
		: `${ start }>${ node.children.map( serialize ).join( '' ) }</${ node.tag }>`;
}
