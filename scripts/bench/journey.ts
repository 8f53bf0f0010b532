import type { Browser, BrowserContext } from 'playwright';
import { SHOPPER_USER_AGENT } from '../site/stack';
import { interleave } from './measure';
import { KEYWORD, openShopper, PUBLIC_PAGE, type Shopper } from './shopper';
import { startStaticCache } from './static-cache';

const ROUNDS = 5;

/** What each step through the pages waits for, in a block theme and in a classic one. */
const SIGNS = {
	hit: '.product a[href*="/product/entry-keyboard/"]',
	button: '.single_add_to_cart_button',
	added: '.wc-block-components-notice-banner.is-success, .xoo-wsc-product',
	total: '.wc-block-components-totals-footer-item .wc-block-formatted-money-amount, .order-total strong .amount',
};

const NOW = 'performance.timeOrigin + performance.now()';

/** Each page notes for itself when a sign first shows, so that the driver's delays are not counted. */
const WATCH = `window.shownAt = {};
	const look = () => {
		for ( const [ name, selector ] of Object.entries( ${ JSON.stringify( SIGNS ) } ) ) {
			if ( [ ...document.querySelectorAll( selector ) ].some( ( sign ) => sign.checkVisibility() ) ) {
				shownAt[ name ] ??= ${ NOW };
			}
		}
		setTimeout( look, 10 );
	};
	look();`;

interface Journey {
	ms: number;
	total: number;
}

async function throughTools( shopper: Shopper ): Promise< Journey > {
	// As between the pages, what goes on while the agent reads a result is not counted.
	const tool: Shopper[ 'tool' ] = ( name, args ) =>
		shopper.tool( name, args ).finally( shopper.settle );
	const found = await tool( 'search_products', { keyword: KEYWORD } );
	const productId: number = Object( found.body.products )[ 0 ].id;
	const read = await tool( 'get_product', { productId } );
	const added = await tool( 'add_to_cart', { productId } );
	const preview = await tool( 'prepare_checkout' );
	return {
		ms: found.ms + read.ms + added.ms + preview.ms,
		total: Object( preview.body.cart ).totals.total,
	};
}

async function throughPages( { page, settle }: Shopper ): Promise< Journey > {
	const click = ( selector: string ): string =>
		`document.querySelector( '${ selector }' ).click()`;
	const steps: [ action: string, sign: keyof typeof SIGNS ][] = [
		[ `location.assign( '/?s=${ KEYWORD }&post_type=product' )`, 'hit' ],
		[ click( SIGNS.hit ), 'button' ],
		[ click( SIGNS.button ), 'added' ],
		[ "location.assign( '/checkout/' )", 'total' ],
	];
	let ms = 0;
	for ( const [ action, sign ] of steps ) {
		const start = await page.evaluate< number >(
			`window.shownAt = {}; setTimeout( () => ${ action } ); ${ NOW }`
		);
		const end = await page.waitForFunction( `window.shownAt?.${ sign }`, null, {
			polling: 100,
		} );
		ms += Number( await end.jsonValue() ) - start;
		// The rest of a page loads while a person reads it, which is not counted.
		await page.waitForLoadState();
		await settle();
	}
	const total = await page.locator( SIGNS.total ).filter( { visible: true } ).first().innerText();
	return { ms, total: Number( total.replace( /\D/g, '' ) ) };
}

/** Keeps the HTTP cache, and nothing else of the last guest. */
async function asNewGuest(
	context: BrowserContext,
	url: string,
	travel: ( shopper: Shopper ) => Promise< Journey >
): Promise< Journey > {
	const shopper = await openShopper( context, url, PUBLIC_PAGE );
	const journey = await travel( shopper );
	await shopper.settle();
	await shopper.page.goto( 'about:blank' );
	const devTools = await context.newCDPSession( shopper.page );
	await devTools.send( 'Storage.clearDataForOrigin', {
		origin: url,
		storageTypes: 'local_storage,indexeddb',
	} );
	await context.clearCookies();
	await shopper.page.close();
	return journey;
}

/** The times to find, read, add and preview: through the tools, and through the shop's pages. */
export async function journeyTimes(
	browser: Browser,
	url: string
): Promise< [ number[], number[] ] > {
	const { server, stop } = await startStaticCache( url );
	const context = await browser.newContext( {
		userAgent: SHOPPER_USER_AGENT,
		proxy: { server },
	} );
	try {
		const [ ours, theirs ] = await interleave(
			ROUNDS,
			() => asNewGuest( context, url, throughTools ),
			() =>
				asNewGuest( context, url, async ( shopper ) => {
					await shopper.page.addInitScript( WATCH );
					return throughPages( shopper );
				} )
		);
		const totals = new Set( [ ...ours, ...theirs ].map( ( { total } ) => total ) );
		if ( totals.size > 1 ) {
			throw new Error( `The journeys end at different totals: ${ [ ...totals ] }` );
		}
		return [ ours.map( ( { ms } ) => ms ), theirs.map( ( { ms } ) => ms ) ];
	} finally {
		await context.close();
		stop();
	}
}
