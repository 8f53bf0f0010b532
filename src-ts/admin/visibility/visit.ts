import { __, sprintf } from '@wordpress/i18n';
import { isFailure, type Result } from '../../core/results';
import { withQuery } from '../../evals/tasks/start-address';
import { createGuest, OtherHost, type Guest } from '../../guest/guest';
import { FRESH_ARG, openPage, type GuestPage } from '../../guest/page';
import { restAsGuest } from '../../guest/request';
import { adminSite } from '../config';

/** As in includes/Owner/Health/Finding.php. */
export interface Finding {
	check: string;
	status: 'good' | 'recommended' | 'critical';
	message: string;
	advice: string;
}

/** The first that the page offers is called. Each asks a page of the site, and changes nothing. */
const TRIAL_CALLS: [ string, object ][] = [
	[ 'search_products', { limit: 1 } ],
	[ 'search_posts', { keyword: 'webmcp' } ],
	[ 'list_categories', {} ],
	[ 'get_shop_info', {} ],
	[ 'get_post', { id: 1 } ],
	[ 'get_product', { productId: 1 } ],
	[ 'get_cart', {} ],
	[ 'get_navigation_targets', {} ],
];

const LOADER = 'webmcp_lab_storefront';

const findingOf =
	( status: Finding[ 'status' ] ) =>
	( check: string, message: string, advice = '' ): Finding => ( {
		check,
		status,
		message,
		advice,
	} );
const [ good, warning, problem ] = [
	findingOf( 'good' ),
	findingOf( 'recommended' ),
	findingOf( 'critical' ),
];

/** A frame does not take on these headers, so they are the one thing that is read rather than seen. */
function blockingHeaders( { headers }: Response ): Finding[] {
	const sandboxes =
		headers.get( 'Content-Security-Policy' )?.match( /(?<=(^|[;,])\s*)sandbox[^;,]*/gi ) ?? [];
	// Of several entries for a feature, the last counts.
	const allowed = [
		...( headers.get( 'Permissions-Policy' ) ?? '' ).matchAll( /(?:^|,)\s*tools=([^,]*)/g ),
	].at( -1 )?.[ 1 ];
	const advice = {
		'Permissions-Policy':
			allowed !== undefined &&
			! /(^|[(\s])(self|\*)/.test( allowed ) &&
			! allowed.includes( `"${ location.origin }"` ) &&
			__(
				'Change its tools entry to tools=(self), in the web server, the CDN or a security plugin.',
				'webmcp-lab'
			),
		'Content-Security-Policy':
			sandboxes.some(
				( allows ) =>
					! /allow-scripts/i.test( allows ) || ! /allow-same-origin/i.test( allows )
			) &&
			__(
				'Remove its sandbox, or add allow-scripts and allow-same-origin to it.',
				'webmcp-lab'
			),
		'Origin-Agent-Cluster':
			headers.get( 'Origin-Agent-Cluster' )?.trim() === '?0' &&
			__( 'Remove that header, or set it to ?1.', 'webmcp-lab' ),
	};
	return Object.entries( advice ).flatMap( ( [ header, text ] ) =>
		text
			? problem(
					'headers',
					/* translators: %s: the name of an HTTP header. */
					sprintf( __( 'The %s header blocks the tools.', 'webmcp-lab' ), header ),
					text
				)
			: []
	);
}

function whyNoTools( page: GuestPage ): string {
	const isOurs = ( { source }: { source: string } ): boolean => /webmcp[-_]lab/.test( source );
	const blocked = page.problems.find(
		( one ) =>
			one.kind === 'blocked_by_csp' &&
			( isOurs( one ) ||
				( one.source === 'inline' && one.directive?.startsWith( 'script' ) ) )
	);
	if ( blocked ) {
		return sprintf(
			/* translators: %s: a directive, such as script-src. */
			__(
				'The Content-Security-Policy blocks them by its %s. Allow this site there, and give inline scripts a nonce with the wp_inline_script_attributes filter.',
				'webmcp-lab'
			),
			blocked.directive ?? ''
		);
	}
	const failed = page.problems.find( ( one ) => one.kind === 'script_failed' && isOurs( one ) );
	if ( failed ) {
		return sprintf(
			/* translators: %s: an address. */
			__(
				'The script %s did not load. Install the plugin again, and check that no firewall or CDN rule blocks it.',
				'webmcp-lab'
			),
			failed.source
		);
	}
	if ( page.progress() === 'done' ) {
		return __(
			'The script ran, but was given no tools. Have the page cache tell addresses apart by their query string, and clear it.',
			'webmcp-lab'
		);
	}
	return page.html.includes( LOADER )
		? __(
				'The page holds the plugin’s script, but never ran it. Exclude webmcp_lab_storefront from any optimiser that delays scripts.',
				'webmcp-lab'
			)
		: __(
				'A page cache or a CDN gives guests an old copy, which lacks the plugin’s script. Clear it.',
				'webmcp-lab'
			);
}

/** Asks for the page as no cache has it. Empty unless something there keeps every guest from the tools. */
async function whyClosed( guest: Guest, url: string ): Promise< string > {
	const response = await guest.fetch( withQuery( url, { [ FRESH_ARG ]: String( Date.now() ) } ), {
		headers: { Accept: 'text/html,*/*' },
	} );
	const html = await response.text();
	if (
		response.url.includes( 'wp-login.php' ) ||
		response.status === 401 ||
		( /type=.?password/.test( html ) && ( response.redirected || ! html.includes( LOADER ) ) )
	) {
		return __(
			'Guests must log in, or give a password, before they see the site.',
			'webmcp-lab'
		);
	}
	if ( ! response.ok ) {
		return sprintf(
			/* translators: %d: an HTTP status code. */
			__(
				'Guests get HTTP %d in place of the home page, as from a maintenance page or a firewall.',
				'webmcp-lab'
			),
			response.status
		);
	}
	return html.includes( LOADER )
		? ''
		: __(
				'The page lacks the plugin’s script. Guests may be getting a maintenance page, or the theme does not call wp_footer().',
				'webmcp-lab'
			);
}

/** Abilities run there, and the owner's trial guests end their sessions there. */
async function ownRoutes( guest: Guest ): Promise< Finding[] > {
	const reply = await restAsGuest( guest, adminSite() )(
		'webmcp-lab/v1/abilities',
		{ name: '' },
		''
	).then(
		( response ) => response.text(),
		() => ''
	);
	const message = __(
		'Guests cannot reach webmcp-lab/v1 in the REST API, so Abilities do not work for them.',
		'webmcp-lab'
	);
	const advice = __( 'Allow it in your security plugin or firewall.', 'webmcp-lab' );
	return reply.includes( 'not_offered' ) ? [] : [ warning( 'routes', message, advice ) ];
}

async function tryACall( page: GuestPage, calls = TRIAL_CALLS ): Promise< Finding > {
	const [ name, args ] =
		calls.find( ( [ tool ] ) => page.tools().some( ( offered ) => offered.name === tool ) ) ??
		[];
	if ( ! name || ! args ) {
		return warning(
			'call',
			__( 'No tool that only reads is turned on, so none was tried.', 'webmcp-lab' )
		);
	}
	const result = ( await page.call( name, { ...args } ) ) as Result;
	if ( isFailure( result ) && result.status !== 'not_found' ) {
		return problem(
			'call',
			/* translators: 1: the name of a tool. 2: its error. */
			sprintf( __( 'A call of %1$s failed: %2$s', 'webmcp-lab' ), name, result.error ),
			__(
				'In your security plugin or firewall, let guests reach wc/store/v1, and send a POST with the header X-WebMCP-Surface to the site’s pages. A Content-Security-Policy must allow this site in connect-src.',
				'webmcp-lab'
			)
		);
	}
	// The cart has a way of its own to the server.
	if ( name !== 'get_cart' && page.tools().some( ( tool ) => tool.name === 'get_cart' ) ) {
		return tryACall( page, [ [ 'get_cart', {} ] ] );
	}
	/* translators: %s: the name of a tool. */
	return good( 'call', sprintf( __( 'A call of %s was answered.', 'webmcp-lab' ), name ) );
}

export interface Visit {
	findings: Finding[];
	/** The origin-trial tokens that the page came with, if it was the site's own. */
	tokens?: string[];
}

/** Runs a public page as a new guest gets it, waits for its tools, and calls one. */
export async function visitAsGuest( url: string ): Promise< Visit > {
	const noTools = __( 'A guest’s home page offers no tools.', 'webmcp-lab' );
	const guest = createGuest();
	const cause = await whyClosed( guest, url ).catch( ( error: unknown ) =>
		error instanceof OtherHost
			? sprintf(
					/* translators: %s: a host's name. */
					__(
						'Guests are sent to another host, %s, which cannot be checked from here. Use one address for the site and wp-admin.',
						'webmcp-lab'
					),
					new URL( error.url ).host
				)
			: Promise.reject( error )
	);
	if ( cause ) {
		return { findings: [ problem( 'tools', noTools, cause ) ] };
	}
	// Only a guest who needs no cookie can go without the headers that carry it.
	const page = await openPage( createGuest( { isPlain: ! url.includes( 'woo-share' ) } ), url );
	try {
		const hasTools = await page.waitForTools();
		const tags = page.window.document.querySelectorAll< HTMLMetaElement >(
			'meta[http-equiv="origin-trial" i]'
		);
		const tokens = [
			...[ ...tags ].map( ( { content } ) => content ),
			...( page.response.headers.get( 'Origin-Trial' )?.split( ',' ) ?? [] ),
		];
		const seen = sprintf(
			/* translators: %d: a number of tools. */
			__( 'Tools on a guest’s home page: %d.', 'webmcp-lab' ),
			page.tools().length
		);
		const findings = hasTools
			? [ good( 'tools', seen ), await tryACall( page ), ...( await ownRoutes( guest ) ) ]
			: [ problem( 'tools', noTools, whyNoTools( page ) ) ];
		return { findings: [ ...blockingHeaders( page.response ), ...findings ], tokens };
	} finally {
		page.close();
	}
}
