import { TESTED_PLUGINS, TESTED_THEMES } from '../site/tested-versions';

export const pluginTable = (): string =>
	[
		'| Slug on wordpress.org | Version | Kind |',
		'|---|---|---|',
		...Object.entries( TESTED_PLUGINS ).map(
			( [ slug, { version, kind } ] ) => `| ${ slug } | ${ version } | ${ kind } |`
		),
		...Object.entries( TESTED_THEMES ).map(
			( [ slug, version ] ) => `| ${ slug } | ${ version } | Theme |`
		),
	].join( '\n' );
