import { endTrial } from '../evals/rounds/guest-request';
import { createGuest, type Guest } from '../guest/guest';
import { openPage, type GuestPage } from '../guest/page';
import { restAsGuest } from '../guest/request';
import type { Connection } from './connection';
import type { Plan } from './plan';

const PAGE_LIFE_MS = 120_000;

/** A way to the shop with one guest's cookies. */
interface Way {
	fetch: typeof fetch;
	show: ( url: string ) => Promise< GuestPage >;
}

/** One new guest. The server keeps nothing of what they do while `looking`. */
export interface Visitor {
	looking: Way;
	buying: Way;
	/** Removes their session. */
	end: () => Promise< void >;
}

export function newVisitor( { shop, isLive }: Plan, { noteBreak }: Connection ): Visitor {
	const guest = createGuest( { preview: 'live' } );
	const wayOf = ( one: Guest ): Way => ( {
		fetch: ( ...request ) => one.fetch( ...request ).catch( noteBreak ),
		show: ( url ) =>
			openPage( one, url, {
				isFresh: ! isLive,
				signal: AbortSignal.timeout( PAGE_LIFE_MS ),
			} ).catch( noteBreak ),
	} );
	return {
		looking: wayOf( createGuest( { preview: 'looking', cookies: guest.cookies } ) ),
		buying: wayOf( guest ),
		end: () => endTrial( restAsGuest( guest, shop ) ),
	};
}
