import { __, sprintf } from '@wordpress/i18n';
import { addQueryArgs, removeQueryArgs } from '@wordpress/url';
import { pause } from '../../adapters/navigator';
import {
	createFrame,
	interceptNavigation,
	watchForProblems,
	writePage,
	type FrameWindow,
	type PageProblem,
} from './frame';
import type { Guest } from './guest';
import { sendAsGuest } from './network';
import { createGuestStorage } from './storage';
import { installToolHost, type ToolHost } from './tool-host';

/** One document. */
interface Shown extends ToolHost {
	status: number;
	headers: Headers;
	window: FrameWindow;
	problems: PageProblem[];
}

/** Like a guest's tab: when the page leaves for another, every field is the new page's. */
export interface GuestPage extends Shown {
	/** Waits until the page has registered all its tools. Resolves to whether it has any. */
	waitForTools: ( timeoutMs?: number ) => Promise< boolean >;
	/** How often the page has set out for an address, which may be a part of itself. */
	navigations: number;
	/** Set once the page has left for another site, which is not shown. */
	leftFor?: string;
	close: () => void;
}

const PREVIEW_ARG = 'webmcp_lab_preview';

const TOOLS_WAIT_MS = 15_000;
/** For a script that registers tools after the page has said that no more are coming. */
const LATE_TOOLS_WAIT_MS = 4000;
const POLL_MS = 50;

/** Resolves to whether the condition came true in time. */
export async function waitUntil( condition: () => unknown, timeoutMs: number ): Promise< boolean > {
	const deadline = Date.now() + timeoutMs;
	while ( ! condition() && Date.now() < deadline ) {
		await pause( POLL_MS );
	}
	return !! condition();
}

/** Fetches a page of this site as the guest, and runs it in a frame. Without a container, the frame is out of sight. */
export async function openPage(
	guest: Guest,
	address: string,
	{ container = document.body, signal }: { container?: Element; signal?: AbortSignal } = {}
): Promise< GuestPage > {
	const storage = createGuestStorage();
	const closing = new AbortController();
	const ended = AbortSignal.any( [ closing.signal, ...( signal ? [ signal ] : [] ) ] );
	let frame: HTMLIFrameElement | undefined;
	let loading: Promise< void > = Promise.resolve();

	const page: GuestPage = {
		navigations: 0,
		async waitForTools( timeoutMs = TOOLS_WAIT_MS ) {
			const deadline = Date.now() + timeoutMs;
			do {
				await loading;
				ended.throwIfAborted();
			} while ( ! ( await waitUntil( isListFinal, POLL_MS ) ) && Date.now() < deadline );
			return waitUntil(
				() => page.tools().length,
				page.progress() === 'done' ? LATE_TOOLS_WAIT_MS : 0
			);
		},
		close: () => closing.abort(),
	} as GuestPage;

	function isListFinal(): boolean {
		return page.progress() === 'silent'
			? page.tools().length > 0 && page.window.document.readyState === 'complete'
			: page.progress() === 'done';
	}

	async function show( url: URL ): Promise< void > {
		// A page cache answers before PHP sees the guest, and its copy is of the shop as it is today.
		const uncached = guest.preview
			? addQueryArgs( url.href, { [ PREVIEW_ARG ]: Date.now() } )
			: url;
		const response = await guest.fetch( uncached, {
			signal: ended,
			headers: { Accept: 'text/html,*/*' },
		} );
		const shownAt = guest.preview ? removeQueryArgs( response.url, PREVIEW_ARG ) : response.url;
		const html = await response.text();
		frame?.remove();
		if ( new URL( response.url ).origin !== location.origin ) {
			page.leftFor = response.url;
			return;
		}
		frame = await createFrame( container, shownAt + url.hash );
		if ( ended.aborted ) {
			frame.remove();
			throw ended.reason;
		}
		const view = frame.contentWindow as FrameWindow;
		sendAsGuest( view, guest );
		storage.install( view );
		interceptNavigation( view, leave, () => page.navigations++ );
		const shown: Shown = {
			...installToolHost( view ),
			status: response.status,
			headers: response.headers,
			window: view,
			problems: watchForProblems( view ),
		};
		Object.assign( page, shown );
		writePage( view, html, response.headers );
	}

	function leave( destination: string ): void {
		const url = new URL( destination );
		page.navigations++;
		if ( url.origin !== location.origin ) {
			page.leftFor = destination;
			return;
		}
		loading = loading.then( () => show( url ) );
		// waitForTools() reports it.
		loading.catch( () => {} );
	}

	ended.addEventListener( 'abort', () => {
		frame?.remove();
		storage.discard();
	} );
	const start = new URL( address, location.href );
	if ( start.origin === location.origin ) {
		await show( start );
	}
	if ( ! page.window ) {
		throw new Error(
			sprintf(
				/* translators: %s: the address of a page. */
				__(
					'%s is not at the same address as wp-admin, so it cannot be opened as a guest from here.',
					'webmcp-lab'
				),
				page.leftFor ?? start.href
			)
		);
	}
	return page;
}
