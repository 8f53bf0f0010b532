import { waitUntil } from '../core/pause';
import { withQuery } from '../evals/tasks/start-address';
import {
	createFrame,
	interceptNavigation,
	watchForProblems,
	writePage,
	type FrameWindow,
	type PageProblem,
} from './frame';
import { OtherHost, type Guest } from './guest';
import { sendAsGuest } from './network';
import { watchWork } from './settling';
import { createGuestStorage } from './storage';
import { installToolHost, type ToolHost } from './tool-host';

/** One document. */
interface Shown extends ToolHost {
	response: Response;
	html: string;
	window: FrameWindow;
	problems: PageProblem[];
	work: ReturnType< typeof watchWork >;
}

/** Like a guest's tab: when the page leaves for another, every field is the new page's. */
export interface GuestPage extends Shown {
	/** Waits until the page has registered all its tools. Resolves to whether it has any. */
	waitForTools: () => Promise< boolean >;
	/** Waits until the page, or the one that it leaves for, is as a shopper sees it. */
	settle: () => Promise< void >;
	/** How often the page has set out for an address, which may be a part of itself. */
	navigations: number;
	/** Set once the page has left for another site, which is not shown. */
	leftFor?: string;
	close: () => void;
}

export const FRESH_ARG = 'webmcp_lab_preview';
const TOOLS_WAIT_MS = 15_000;
/** For a script that registers tools after the page has loaded. */
const LATE_TOOLS_WAIT_MS = 3000;

/** Fetches a page of this site as the guest, and runs it out of sight. With `isFresh`, no page cache has a copy. */
export async function openPage(
	guest: Guest,
	address: string,
	{ isFresh, signal }: { isFresh?: boolean; signal?: AbortSignal } = {}
): Promise< GuestPage > {
	const storage = createGuestStorage();
	const closing = new AbortController();
	const ended = AbortSignal.any( [ closing.signal, ...( signal ? [ signal ] : [] ) ] );
	let frame: HTMLIFrameElement | undefined;
	let loading: Promise< void > = Promise.resolve();

	const isListFinal = (): boolean =>
		page.progress() === 'silent'
			? page.window.document.readyState === 'complete'
			: page.progress() === 'done';

	const page = {
		navigations: 0,
		async waitForTools() {
			const deadline = Date.now() + TOOLS_WAIT_MS;
			do {
				await loading;
				ended.throwIfAborted();
			} while ( ! ( await waitUntil( isListFinal, 50 ) ) && Date.now() < deadline );
			return waitUntil( () => page.tools().length, LATE_TOOLS_WAIT_MS );
		},
		async settle() {
			for ( let shown, pages = 0; shown !== loading && pages < 3; pages++ ) {
				await ( shown = loading );
				await page.work.settle();
			}
		},
		close: () => closing.abort(),
	} as GuestPage;

	async function show( url: URL ): Promise< void > {
		const asked = isFresh
			? withQuery( url.href, { [ FRESH_ARG ]: String( Date.now() ) } )
			: url;
		const response = await guest.fetch( asked, {
			signal: ended,
			headers: { Accept: 'text/html,*/*' },
		} );
		const html = await response.text();
		const shownAt = Object.assign( new URL( response.url ), { hash: url.hash } );
		shownAt.searchParams.delete( FRESH_ARG );
		frame?.remove();
		frame = await createFrame( shownAt.href );
		if ( ended.aborted ) {
			frame.remove();
			throw ended.reason;
		}
		const view = frame.contentWindow as FrameWindow;
		const work = watchWork( view );
		sendAsGuest( view, guest, work.track );
		storage.install( view );
		interceptNavigation( view, leave, () => page.navigations++ );
		const shown: Shown = {
			...installToolHost( view ),
			response,
			html,
			work,
			window: view,
			problems: watchForProblems( view ),
		};
		Object.assign( page, shown );
		writePage( view, html, response.headers );
	}

	function leave( destination: string ): void {
		page.navigations++;
		loading = loading
			.then( () => show( new URL( destination ) ) )
			.catch( ( error ) =>
				error instanceof OtherHost
					? void ( page.leftFor = error.url )
					: Promise.reject( error )
			);
		// Whoever waits for the page reports it.
		loading.catch( () => {} );
	}

	ended.addEventListener( 'abort', () => {
		frame?.remove();
		storage.discard();
	} );
	await show( new URL( address, location.href ) );
	return page;
}
