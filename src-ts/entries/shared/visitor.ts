import type { OpenMemory } from '../../core/memory';

/** The memories that name what a visitor had in their cart, or wrote. */
const PERSONAL = [ 'cart', 'undo-cart', 'cart-notice', 'carried-draft', 'quotes' ];

export function forgetVisitor( openMemory: OpenMemory ): void {
	PERSONAL.forEach( ( name ) => openMemory( name ).write( undefined ) );
}

/** Forgets an account that has been left, and says whether there was one. A guest who logs in keeps their cart. */
export function noteVisitor( openMemory: OpenMemory, visitor = '' ): boolean {
	const memory = openMemory< string >( 'visitor' );
	const earlier = memory.read() ?? '';
	if ( earlier === visitor ) {
		return false;
	}
	memory.write( visitor );
	if ( earlier ) {
		forgetVisitor( openMemory );
	}
	return earlier !== '';
}
