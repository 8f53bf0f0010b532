import { __, _n, sprintf } from '@wordpress/i18n';
import type { Registration } from '../core/site';
import { fill, good, liveRegion, warning } from './dom';
import type { Lab } from './lab';

const problems = (): Record< NonNullable< Registration[ 'problem' ] >, string > => ( {
	no_api: __(
		'WebMCP is off in this browser. In Chrome, enable the flag chrome://flags/#enable-webmcp-testing and relaunch.',
		'webmcp-lab'
	),
	insecure: __(
		'WebMCP needs a secure page, and this one is on plain http. Open the site by https or at http://localhost.',
		'webmcp-lab'
	),
	permissions_policy: __(
		'The Permissions-Policy header blocks WebMCP. Remove tools=() from it, or send tools=(self).',
		'webmcp-lab'
	),
	origin_agent_cluster: __(
		'The header Origin-Agent-Cluster: ?0 blocks WebMCP. Remove it from the server or the CDN.',
		'webmcp-lab'
	),
} );

function shopNote( { shop }: Lab[ 'config' ] ): string | undefined {
	return {
		open: undefined,
		missing: __(
			'WooCommerce is not active, so there are no product or cart tools. Activate it to get them.',
			'webmcp-lab'
		),
		coming_soon: __(
			'The shop is in coming-soon mode, so its tools are withheld. Log in as a shop manager, or set the site to Live in WooCommerce’s settings.',
			'webmcp-lab'
		),
	}[ shop ];
}

/** Says whether agents can see the tools, and if not, the cause and the cure. */
export function statusBanner( { registration, config }: Lab ): HTMLElement {
	const banner = liveRegion();
	banner.className = 'banner';
	registration.then( ( { registered, rejected, problem } ) => {
		const note = shopNote( config );
		const count = sprintf(
			/* translators: %d: a number of tools. */
			_n(
				'WebMCP is on. Agents can see %d tool.',
				'WebMCP is on. Agents can see %d tools.',
				registered.length,
				'webmcp-lab'
			),
			registered.length
		);
		const refusal = sprintf(
			/* translators: %s: the names of tools. */
			__(
				'The browser refused these tools, perhaps because another script has taken their names: %s',
				'webmcp-lab'
			),
			rejected.join( ', ' )
		);
		fill(
			banner,
			problem
				? warning(
						`${ problems()[ problem ] } ${ __( 'The console on this page works without it.', 'webmcp-lab' ) }`
					)
				: good( count ),
			! problem && rejected.length > 0 && warning( refusal ),
			note && warning( note )
		);
	} );
	return banner;
}
