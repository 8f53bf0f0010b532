import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, BrowserContext } from 'playwright';
import { isGreen, type Check, type Outcome } from '../audit/outcome';
import { PLAN_ROUTE, type Entry, type Plan } from '../audit/plan';
import { newCheck, runCheck, type CheckingGuest } from '../audit/run-check';
import { countsText, differenceText, hookedText, problemText, statusName } from '../audit/wording';
import { toJson } from '../evals/json-file';
import { guestOpener } from './browser/site';
import type { Host } from './host';
import type { Options } from './options';
import { print } from './reports/progress';

type AskSite = < Reply >( route: string, method?: string ) => Promise< Reply >;

function ownerRequests( context: BrowserContext, url: URL ): AskSite {
	const login = process.env.WEBMCP_LAB_ADMIN;
	const headers = login
		? { Authorization: `Basic ${ Buffer.from( login ).toString( 'base64' ) }` }
		: undefined;
	const home = url.origin + url.pathname.replace( /\/?$/, '/' );
	return async ( route, method = 'GET' ) => {
		const response = await context.request.fetch(
			`${ home }?rest_route=/${ PLAN_ROUTE }${ route }`,
			{ method, headers, timeout: 120_000 }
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

/** The site's own copy of the checker runs in the guest's tab, so it is always of the site's release. */
async function openChecker(
	context: BrowserContext,
	{ scriptUrl, shop }: Plan
): Promise< CheckingGuest > {
	const page = await context.newPage();
	const script = ( await ( await page.goto( scriptUrl ) )?.text() ) ?? '';
	const facts = JSON.stringify( shop );
	await page.evaluate(
		`${ script };void ( window.checker = webmcpLabAudit.createChecker( fetch.bind( window ), ${ facts } ) )`
	);
	const call = < Reply >( method: string, argument?: unknown ): Promise< Reply > =>
		page.evaluate( `checker.${ method }( ${ JSON.stringify( argument ) } )` );
	return {
		checkProduct: ( entry ) => call( 'checkProduct', entry ),
		preview: ( purchase ) => call( 'preview', purchase ),
		end: () => call< void >( 'end' ).finally( () => context.close() ),
		async readCheckout( url ) {
			const checkout = await context.newPage();
			await checkout.goto( url );
			const total = await checkout.evaluate< number | undefined >(
				`${ script };webmcpLabAudit.readCheckoutTotal( document, ${ facts } )`
			);
			await checkout.close();
			return total;
		},
	};
}

export async function checkShop(
	browser: Browser,
	url: URL,
	scope: Options[ 'auditScope' ]
): Promise< Check > {
	const newGuest = guestOpener( browser, url );
	const ask = ownerRequests( await newGuest(), url );
	const plan = await ask< Plan >( `&scope=${ scope }` );
	const check = await runCheck( newCheck( plan, scope ), {
		newGuest: async () => openChecker( await newGuest(), plan ),
		loadEntries: ( ids ) => ask< Entry[] >( `/products&ids=${ ids }` ),
		onProgress: () => {},
	} );
	await ask( '/finished', 'POST' );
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
export async function auditShop(
	{ url, out, language, auditScope }: Options,
	host: Host
): Promise< boolean > {
	const demo = url ? undefined : await host.startDemoShop( language );
	const browser = await host.launchBrowser();
	try {
		await host.loadTranslations( language ?? 'en' );
		const check = await checkShop( browser, url ?? new URL( demo?.url ?? '' ), auditScope );
		await mkdir( out, { recursive: true } );
		await writeFile( join( out, 'check.json' ), toJson( check ) );
		check.products.forEach( ( product ) =>
			printOutcome( `${ product.name } ${ product.url }`, product, check )
		);
		if ( check.checkout ) {
			printOutcome( 'checkout', check.checkout, check );
		}
		print( `Report: ${ join( out, 'check.json' ) }` );
		print( countsText( check ) );
		return isGreen( check );
	} finally {
		await browser.close();
		await demo?.stop();
	}
}
