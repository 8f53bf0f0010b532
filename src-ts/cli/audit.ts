import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, BrowserContext } from 'playwright';
import { isGreen, type Check, type Outcome } from '../audit/outcome';
import { PLAN_ROUTE, type Plan } from '../audit/plan';
import { countsText, differenceText, hookedText, problemText, statusName } from '../audit/wording';
import { toJson } from '../evals/json-file';
import { guestOpener } from './browser/site';
import { inBrowser, type Host } from './host';
import type { Options } from './options';
import { print } from './reports/progress';

type AskSite = < Reply >( route: string, data?: object ) => Promise< Reply >;

function ownerRequests( context: BrowserContext, url: URL ): AskSite {
	const login = process.env.WEBMCP_LAB_ADMIN;
	const headers = login
		? { Authorization: `Basic ${ Buffer.from( login ).toString( 'base64' ) }` }
		: undefined;
	const home = url.origin + url.pathname.replace( /\/?$/, '/' );
	return async ( route, data ) => {
		const response = await context.request.fetch(
			`${ home }?rest_route=/${ PLAN_ROUTE }${ route }`,
			{ method: data ? 'POST' : 'GET', data, headers, timeout: 120_000 }
		);
		if ( ! response.ok() ) {
			const advice =
				response.status() === 404
					? 'Check that WebMCP Lab and WooCommerce are active.'
					: 'A site that is not local needs WEBMCP_LAB_ADMIN="user:application password".';
			throw new Error(
				`${ home } answered HTTP ${ response.status() } for the shop check. ${ advice }`
			);
		}
		return JSON.parse( ( await response.text() ) || 'null' );
	};
}

/** The site's own copy of the checker runs in a tab, so it is always of the site's release. */
export async function checkShop(
	browser: Browser,
	url: URL,
	scope: Options[ 'auditScope' ]
): Promise< Check > {
	const context = await guestOpener( browser, url )();
	const ask = ownerRequests( context, url );
	const plan = await ask< Plan >( `&scope=${ scope }` );
	const page = await context.newPage();
	await page.exposeFunction( 'loadEntries', ( ids: number[] ) =>
		ask( `/products&ids=${ ids }` )
	);
	await page.goto( String( plan.scriptUrls.at( -1 ) ) );
	for ( const script of plan.scriptUrls ) {
		await page.addScriptTag( { url: script } );
	}
	const check = await page.evaluate< Check >(
		`webmcpLabAudit( ${ JSON.stringify( plan ) }, '${ scope }', loadEntries )`
	);
	await ask( '/finished', { isGreen: isGreen( check ) } );
	await context.close();
	return check;
}

function printOutcome( name: string, outcome: Outcome, check: Check ): void {
	if ( outcome.status === 'differs' || outcome.status === 'not_checked' ) {
		print( `${ statusName( outcome.status ) }: ${ name }` );
		const lines =
			outcome.status === 'differs'
				? [ ...outcome.differences.map( differenceText ), hookedText( outcome, check ) ]
				: [ problemText( outcome.problem ) ];
		lines.forEach( ( line ) => print( `    ${ line }` ) );
	}
}

/** `--audit`. Resolves to whether the tools, the pages and the cart agree. */
export async function auditShop( options: Options, host: Host ): Promise< boolean > {
	const { out, language, auditScope } = options;
	await host.loadTranslations( language ?? 'en' );
	const check = await inBrowser( options, host, ( ...site ) => checkShop( ...site, auditScope ) );
	await mkdir( out, { recursive: true } );
	await writeFile( join( out, 'check.json' ), toJson( check ) );
	check.products.forEach( ( one ) => printOutcome( `${ one.name } ${ one.url }`, one, check ) );
	if ( check.checkout ) {
		printOutcome( 'checkout', check.checkout, check );
	}
	print( `Report: ${ join( out, 'check.json' ) }` );
	print( countsText( check ) );
	return isGreen( check );
}
