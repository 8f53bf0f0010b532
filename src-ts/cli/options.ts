import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Scope } from '../audit/plan';
import { matchOption } from '../core/validate';
import { LANGUAGES, type Language } from '../evals/language';

export const USAGE = `Usage: npm run eval -- [options]

What to run
  --url <address>          The site to test. Default: a new demo shop.
  --storefront             Use the public pages, even if the lab is open to guests.
  --task <id>              Run only this task. Can be repeated.
  --tasks <file>           Tasks, or a webmcp-evals evals.json, in place of the built-in ones. Can be repeated.
  --audit                  Run no task. Check a sample of products against their pages and a trial cart.
  --all-products           With --audit, check the whole catalogue.
  --site-tasks             Make the tasks from the site's own posts and products.
  --customer <login>       A test customer, for the tasks that need a login. Its cart is emptied.
                           The password is read from WEBMCP_LAB_CUSTOMER_PASSWORD.
  --language <code>        en or zh_TW, for prompts and reports. Default: the site's language.
  --rounds <n>             Rounds of each task, each as a new guest (default 3).

Who runs it
  --model <provider:name>  google:, openai:, anthropic: or openai-compatible:, then the model. Can be repeated.
                           Without it a script runs the tasks, which checks the site and no model.
  --judge <provider:name>  A model that judges the answers, after the rules. Works with --regrade too.
  --base-url <address>     The provider's API address. Needed for openai-compatible.
  --max-steps <n>          Model responses allowed in one turn (default 12).
  --timeout <seconds>      Time allowed for one round (default 180).
  --retries <n>            Further tries after a provider's error or rate limit (default 2).

What to write
  --out <folder>           Where runs and reports go. Default: a new folder in eval-results.
  --regrade <path>         Grade saved runs again, from a file or a folder, and run nothing. Can be repeated.
  --export-evals <file>    Also write the tasks as a webmcp-evals evals.json.`;

export interface Options {
	url?: URL;
	storefront: boolean;
	taskIds: string[];
	taskFiles: string[];
	siteTasks: boolean;
	audit: boolean;
	auditScope: Scope;
	customer?: { login: string; password: string };
	language?: Language;
	rounds: number;
	models: string[];
	judge?: string;
	baseUrl?: string;
	maxSteps: number;
	timeoutSeconds: number;
	retries: number;
	out: string;
	regrade: string[];
	exportEvals?: string;
	help: boolean;
}

const typed = ( text: string ): string => text.normalize( 'NFKC' ).trim();

function whole( flag: string, text: string, least: number, most: number ): number {
	const number = /^\d+$/.test( typed( text ) ) ? Number( typed( text ) ) : NaN;
	if ( ! ( number >= least && number <= most ) ) {
		throw new Error(
			`--${ flag } takes a whole number from ${ least } to ${ most }, not "${ text }".`
		);
	}
	return number;
}

function address( flag: string, text: string ): URL {
	if ( ! /^https?:\/\//i.test( typed( text ) ) || ! URL.canParse( typed( text ) ) ) {
		throw new Error( `--${ flag } takes an address that begins with http:// or https://.` );
	}
	return new URL( typed( text ) );
}

function language( text: string ): Language {
	const code = typed( text )
		.replace( '-', '_' )
		.replace( /^en_\w+$/i, 'en' );
	const found = matchOption( LANGUAGES, code );
	if ( ! found ) {
		throw new Error( `--language takes ${ LANGUAGES.join( ' or ' ) }, not "${ text }".` );
	}
	return found as Language;
}

function customer( login: string ): Options[ 'customer' ] {
	const password = process.env.WEBMCP_LAB_CUSTOMER_PASSWORD;
	if ( ! password ) {
		throw new Error( '--customer needs a password. Set WEBMCP_LAB_CUSTOMER_PASSWORD.' );
	}
	return { login: login.trim(), password };
}

/** npm runs a script in the project's folder, and notes where the person was. */
const path = ( given: string ): string => resolve( process.env.INIT_CWD ?? '', given );

export function readOptions( args: string[] ): Options {
	const { values } = parseArgs( {
		args,
		options: {
			url: { type: 'string' },
			storefront: { type: 'boolean', default: false },
			task: { type: 'string', multiple: true, default: [] },
			tasks: { type: 'string', multiple: true, default: [] },
			'site-tasks': { type: 'boolean', default: false },
			audit: { type: 'boolean', default: false },
			'all-products': { type: 'boolean', default: false },
			customer: { type: 'string' },
			language: { type: 'string' },
			rounds: { type: 'string', default: '3' },
			model: { type: 'string', multiple: true, default: [] },
			judge: { type: 'string' },
			'base-url': { type: 'string' },
			'max-steps': { type: 'string', default: '12' },
			timeout: { type: 'string', default: '180' },
			retries: { type: 'string', default: '2' },
			out: { type: 'string' },
			regrade: { type: 'string', multiple: true, default: [] },
			'export-evals': { type: 'string' },
			help: { type: 'boolean', default: false },
		},
	} );
	const given = < T >( text: string | undefined, read: ( text: string ) => T ): T | undefined =>
		text === undefined ? undefined : read( text );
	if (
		values.regrade.length &&
		( values.url || values.model.length || values[ 'site-tasks' ] )
	) {
		throw new Error( '--regrade runs nothing, so it takes no --url, --model or --site-tasks.' );
	}
	return {
		url: given( values.url, ( text ) => address( 'url', text ) ),
		storefront: values.storefront,
		taskIds: values.task,
		taskFiles: values.tasks.map( path ),
		siteTasks: values[ 'site-tasks' ],
		audit: values.audit,
		auditScope: values[ 'all-products' ] ? 'all' : 'sample',
		customer: given( values.customer, customer ),
		language: given( values.language, language ),
		rounds: whole( 'rounds', values.rounds, 1, 100 ),
		models: [ ...new Set( values.model.map( typed ) ) ],
		judge: given( values.judge, typed ),
		baseUrl: given( values[ 'base-url' ], ( text ) => address( 'base-url', text ).href ),
		maxSteps: whole( 'max-steps', values[ 'max-steps' ], 1, 100 ),
		timeoutSeconds: whole( 'timeout', values.timeout, 1, 3600 ),
		retries: whole( 'retries', values.retries, 0, 10 ),
		out:
			given( values.out, path ) ??
			resolve( 'eval-results', new Date().toISOString().replace( /:|\..*/g, '' ) ),
		regrade: values.regrade.map( path ),
		exportEvals: given( values[ 'export-evals' ], path ),
		help: values.help,
	};
}
