const wordpress = require( '@wordpress/eslint-plugin' );

/** The folders of src-ts, each with the folders that it may import. */
const LAYERS = {
	core: [],
	codes: [],
	tools: [ 'core' ],
	adapters: [ 'core' ],
	evals: [ 'core', 'tools' ],
	view: [ 'core' ],
	storefront: [ 'core', 'view' ],
	lab: [ 'core', 'evals', 'view' ],
	guest: [ 'core', 'evals' ],
	audit: [ 'core', 'adapters', 'tools', 'evals', 'guest' ],
	admin: [ 'core', 'adapters', 'tools', 'evals', 'view', 'guest', 'audit', 'lab' ],
	cli: [ 'core', 'evals', 'audit' ],
	entries: [
		'core',
		'tools',
		'adapters',
		'evals',
		'view',
		'storefront',
		'lab',
		'admin',
		'audit',
	],
};

const oneWayImports = Object.entries( LAYERS ).map( ( [ layer, allowed ] ) => ( {
	target: `./src-ts/${ layer }`,
	from: './src-ts',
	except: [ layer, ...allowed ].map( ( folder ) => `./${ folder }` ),
} ) );

module.exports = [
	{ ignores: [ 'assets/build', 'vendor', 'test-results', 'eval-results' ] },
	...wordpress.configs.recommended,
	{
		rules: {
			'import/no-restricted-paths': [ 'error', { zones: oneWayImports } ],
			'@wordpress/i18n-text-domain': [ 'error', { allowedTextDomain: 'webmcp-lab' } ],
			// Prettier wraps code, but not comments. A string may not be split, or it could not be searched for.
			'max-len': [
				'error',
				{
					code: 120,
					tabWidth: 4,
					ignoreStrings: true,
					ignoreTemplateLiterals: true,
					ignoreRegExpLiterals: true,
				},
			],
			// Signatures carry the types, so a comment need not repeat each parameter.
			'jsdoc/require-param': 'off',
			// Playwright's fixtures are handed over through a function named use().
			'react-hooks/rules-of-hooks': 'off',
		},
	},
	{
		files: [ 'src-ts/core/**', 'src-ts/tools/**' ],
		rules: { 'no-restricted-globals': [ 'error', 'document', 'window', 'fetch' ] },
	},
	{
		files: [ 'bin/**', 'scripts/**', 'src-ts/cli/**', 'tests/**' ],
		rules: { 'no-console': 'off' },
	},
];
