import type { Plan } from '../../audit/plan';
import type { Visitor, Way } from '../../audit/visitor';
import { endTrial } from '../../evals/rounds/guest-request';
import { createGuest, type Guest } from '../guest/guest';
import { openPage } from '../guest/page';
import { restAsGuest } from '../guest/request';

const PAGE_LIFE_MS = 120_000;

export function newVisitor( { shop, isLive }: Plan ): Visitor {
	const guest = createGuest( { preview: 'live' } );
	const wayOf = ( one: Guest ): Way => ( {
		fetch: one.fetch,
		show: ( url ) =>
			openPage( one, url, {
				isFresh: ! isLive,
				signal: AbortSignal.timeout( PAGE_LIFE_MS ),
			} ),
	} );
	return {
		looking: wayOf( createGuest( { preview: 'looking', cookies: guest.cookies } ) ),
		buying: wayOf( guest ),
		end: () => endTrial( restAsGuest( guest, shop ) ),
	};
}
