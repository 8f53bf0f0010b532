import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { agentOn } from '../../support/agent';
import { expect, test } from '../../support/fixtures';
import {
	addButton,
	cartLine,
	plusButton,
	productNames,
	quantityField,
	shareAccount,
	watchRequests,
} from '../../support/shop-pages';
import { card, useClassicTheme } from '../../support/storefront';

/** The long run's parts go side by side. Both themes together make 2,000. */
const [ SEEDS, STEPS ] = process.env.WEBMCP_LAB_LONG
	? [ [ 28, 29, 30, 31, 32, 33, 34, 35, 36, 37 ], 100 ]
	: [ [ 28 ], 20 ];

const IDS = [ 101, 102, 103 ];
const DEVICE = 2;

/** Two tabs of one browser, and a second device. */
const place = fc.constantFrom( 0, 0, 0, 1, DEVICE );
const product = fc.constantFrom( 101, 101, 101, 102, 103 );

/** A tool's call and a click, of which either may be left out, or come a moment before the other. */
const step = fc.record( {
	tools: fc.array(
		fc.record( {
			kind: fc.constantFrom(
				'add',
				'add',
				'add',
				'add',
				'add',
				'set',
				'set',
				'set',
				'remove'
			),
			id: product,
			quantity: fc.integer( { min: 1, max: 7 } ),
		} ),
		{ maxLength: 2 }
	),
	toolAt: place,
	click: fc.option( fc.record( { at: place, id: product, inMiniCart: fc.boolean() } ), {
		freq: 4,
	} ),
	lead: fc.constantFrom( -450, -200, -30, 0, 30, 100, 200, 450 ),
	isUndone: fc.constantFrom( false, false, false, true ),
	visit: fc.record( {
		isDue: fc.constantFrom( true, ...Array( 7 ).fill( false ) ),
		at: place,
		path: fc.constantFrom( '/cart/', '/cart/', '/cart/', '/shop/', '/checkout/' ),
	} ),
} );

const withLine = ( cart, id, quantity ) =>
	Object.fromEntries(
		Object.entries( { ...cart, [ id ]: quantity } ).filter( ( [ , n ] ) => n )
	);

function afterTool( cart, { kind, id, quantity } ) {
	const held = cart[ id ] ?? 0;
	return withLine( cart, id, { add: held + quantity, set: held && quantity, remove: 0 }[ kind ] );
}

/** The carts that the calls and the click give, in each order in which they can have happened. */
function outcomes( cart, tools, id, needsLine ) {
	const click = ( before ) =>
		needsLine && ! before[ id ] ? before : withLine( before, id, ( before[ id ] ?? 0 ) + 1 );
	return [ ...tools, null ].map( ( _, at ) =>
		tools
			.slice( at )
			.reduce( afterTool, click( tools.slice( 0, at ).reduce( afterTool, cart ) ) )
	);
}

test.use( { viewport: { width: 1700, height: 1400 } } );

for ( const theme of [ 'block', 'classic' ] ) {
	for ( const seed of SEEDS ) {
		test( `over ${ STEPS } steps of tools, clicks and Undo in two tabs and on a second device, the ${ theme } cart is what was last said (seed ${ seed })`, async ( {
			agent,
			site,
			context,
			browser,
		} ) => {
			test.setTimeout( 120_000 + STEPS * 15_000 );
			if ( theme === 'classic' ) {
				await useClassicTheme( site );
			}
			const names = await productNames( site );
			const device = await shareAccount( agent, site, browser );
			// It reads the stored cart without a page of its own.
			const observer = agentOn( await ( await browser.newContext() ).newPage(), site );
			await observer.logIn( 'member' );
			await observer.page.goto( 'about:blank' );
			const places = [ agent, agentOn( await context.newPage(), site ), device ].map(
				( one ) => ( {
					...one,
					path: '',
					settle: watchRequests( one.page ),
					/** Lines that changed where this page could not hear of it, other than by a tool's add. */
					unheard: new Set< number >(),
				} )
			);
			/** The last two steps' requests, to tell what went wrong. */
			const traffic = [];
			for ( const [ index, { page } ] of places.entries() ) {
				const note = ( event ) => ( request ) =>
					/fetch|xhr|document/.test( request.resourceType() ) &&
					traffic.push(
						`${ Date.now() % 1e5 } ${ index } ${ event } ${ request.url().replace( site.url, '' ).slice( 0, 70 ) } ${
							event === '>'
								? request
										.postData()
										?.replace( /[\da-f]{28}|"headers".*?}/g, '' )
										.slice( 0, 400 )
								: ''
						}`
					);
				page.on( 'request', note( '>' ) )
					.on( 'requestfinished', note( '<' ) )
					.on( 'requestfailed', note( 'x' ) );
			}
			let lastStepsTraffic = 0;
			let model = {};
			const keys = {};
			const counts = { calls: 0, clicks: 0, together: 0, undone: 0 };

			async function visit( at, path ) {
				// An empty cart's checkout leads to the cart.
				at.path = path === '/checkout/' && ! Object.keys( model ).length ? '/cart/' : path;
				await at.open( at.path );
				if ( at.path !== '/shop/' && Object.keys( model ).length ) {
					await expect.poll( () => shownOn( at ) ).toEqual( model );
				}
				await at.settle();
				at.unheard.clear();
			}

			async function shownOn( { page, path } ) {
				const shown = {};
				for ( const id of IDS ) {
					const summary = page
						.locator( '.wc-block-components-order-summary-item,.cart_item' )
						.filter( { hasText: names[ id ] } )
						.locator(
							'.wc-block-components-order-summary-item__quantity [aria-hidden],.product-quantity'
						);
					const [ text ] = await {
						'/cart/': () =>
							quantityField( page, names[ id ] ).evaluateAll( ( all ) =>
								all.map( ( one ) => one.value )
							),
						'/checkout/': () => summary.allTextContents(),
						'/shop/': () => addButton( page, id ).allTextContents(),
					}[ path ]();
					shown[ id ] = Number( text?.match( /\d+/ )?.[ 0 ] ?? 0 );
				}
				return withLine( shown, 0, 0 );
			}

			/** One more of a product, as the page lets a person ask for it. False if its line has just gone. */
			async function press( { page, path }, id, inMiniCart ) {
				if ( path === '/shop/' && ! inMiniCart ) {
					await addButton( page, id ).click();
					return true;
				}
				if ( theme === 'block' ) {
					return plusButton( page, names[ id ] ).evaluateAll( ( [ button ]: any ) =>
						Boolean( button && ! button.disabled && [ button.click() ] )
					);
				}
				await page.waitForFunction(
					"! document.querySelector( '.woocommerce-cart-form.processing' )"
				);
				return cartLine( page, names[ id ] ).evaluateAll( ( [ row ] ) => {
					if ( ! row || row.closest( '.processing' ) ) {
						return false;
					}
					const field = row.querySelector( 'input' );
					field.stepUp();
					field.dispatchEvent( new Event( 'input', { bubbles: true } ) );
					field.form.querySelector( '[name=update_cart]' ).click();
					return true;
				} );
			}

			async function call( at, { kind, id, quantity } ) {
				const key = keys[ id ] ?? 'none';
				const result = await ( kind === 'add'
					? at.call( 'add_to_cart', { productId: id, quantity } )
					: at.call( 'update_cart_item', {
							key,
							quantity: kind === 'set' ? quantity : 0,
						} ) );
				expect( [ 'ok', 'not_found' ], JSON.stringify( result ) ).toContain(
					result.status
				);
				return result;
			}

			const { cart } = await agent.open( '/shop/' ).then( () =>
				agent.call( 'add_many_to_cart', {
					items: IDS.map( ( productId ) => ( { productId } ) ),
				} )
			);
			for ( const { productId, key } of cart.items ) {
				keys[ productId ] = key;
				model[ productId ] = 1;
			}
			for ( const [ index, at ] of places.entries() ) {
				await visit( at, index === DEVICE ? '/shop/' : '/cart/' );
			}

			const steps = fc.sample( step, { seed, numRuns: STEPS, unbiased: true } );
			for ( const [ number, next ] of steps.entries() ) {
				lastStepsTraffic =
					traffic.splice( 0, lastStepsTraffic ) && traffic.push( `step ${ number }` ) - 1;
				const { lead } = next;
				const tools = next.tools.slice( 0, next.isUndone ? 1 : 2 );
				const click = next.isUndone ? null : next.click;
				const before = model;
				const caller = places[ next.toolAt ];
				const clicker = click && places[ click.at ];
				const isSameBrowser = ( index ) =>
					( index === DEVICE ) === ( next.toolAt === DEVICE );
				if ( next.visit.isDue ) {
					await visit( places[ next.visit.at ], next.visit.path );
				}
				if ( click && ( clicker.path === '/checkout/' || ! model[ click.id ] ) ) {
					await visit( clicker, '/shop/' );
				} else if (
					click &&
					( ( theme === 'classic' && clicker.path === '/cart/'
						? clicker.unheard.size
						: clicker.unheard.has( click.id ) ) ||
						( clicker.path === '/cart/' &&
							! ( await cartLine( clicker.page, names[ click.id ] ).count() ) ) )
				) {
					await visit( clicker, clicker.path );
				}
				const label = `step ${ number }: ${ JSON.stringify( { ...next, before, paths: places.map( ( { path } ) => path ) } ) }`;
				const drawer = clicker?.page.locator( '.wc-block-mini-cart__button' );
				const inMiniCart =
					click?.inMiniCart &&
					theme === 'block' &&
					clicker.path === '/shop/' &&
					Boolean( ( await shownOn( clicker ) )[ click.id ] );
				if ( inMiniCart ) {
					await drawer.click();
					await plusButton( clicker.page, names[ click.id ] ).click( { trial: true } );
				}
				const shownBefore =
					click && clicker.path === '/cart/' ? await shownOn( clicker ) : before;

				const [ results, isPressed ] = await Promise.all( [
					sleep( Math.max( lead, 0 ) ).then( () =>
						Promise.all( tools.map( ( tool ) => call( caller, tool ) ) )
					),
					click &&
						sleep( Math.max( -lead, 0 ) ).then( () =>
							press( clicker, click.id, inMiniCart )
						),
				] );
				await Promise.all( places.map( ( { settle } ) => settle() ) );
				if ( inMiniCart ) {
					await clicker.page
						.locator( '.wc-block-components-drawer__close' )
						.first()
						.dispatchEvent( 'click' );
				}

				const onlyTools = tools.reduce( afterTool, before );
				const overrules = tools.some(
					( { kind, id } ) => kind !== 'add' && id === click?.id
				);
				const allowed = isPressed
					? outcomes( before, tools, click.id, clicker.path === '/cart/' || inMiniCart )
					: [ onlyTools ];
				if ( isPressed && overrules ) {
					// A number from a form, or from a device that has not heard of the tool's, stands.
					const isAbsolute = theme === 'classic' || ! isSameBrowser( click.at );
					const asked = [ shownBefore, before ].map(
						( shown ) => ( shown[ click.id ] ?? 0 ) + 1
					);
					const added = tools.find(
						( { kind, id } ) => kind === 'add' && id === click.id
					);
					allowed.push(
						...outcomes( before, tools, click.id, true ),
						...( isAbsolute ? asked : [] ).flatMap( ( quantity ) => [
							withLine( onlyTools, click.id, quantity ),
							withLine( onlyTools, click.id, quantity + ( added?.quantity ?? 0 ) ),
						] )
					);
				}
				model = await observer.serverQuantities();
				if ( ! allowed.some( ( one ) => isDeepStrictEqual( one, model ) ) ) {
					// A click waits half a second for word of another tab's write, which a refused one never sends.
					await Promise.all( places.map( ( { settle } ) => settle() ) );
					model = await observer.serverQuantities();
				}
				expect(
					allowed,
					[
						label,
						JSON.stringify( shownBefore ),
						JSON.stringify( keys ),
						...results.map( ( result ) => JSON.stringify( result ) ),
						...traffic,
					].join( '\n' )
				).toContainEqual( model );
				const said = results.findLast( ( { status } ) => status === 'ok' )?.cart;
				if ( said && ! click ) {
					expect(
						Object.fromEntries(
							said.items.map( ( line ) => [ line.productId, line.quantity ] )
						),
						label
					).toEqual( model );
				}

				const changed = ( from ) => IDS.filter( ( id ) => from[ id ] !== model[ id ] );
				const isUndone = next.isUndone && changed( before ).length;
				if (
					isUndone &&
					! ( caller.path === '/checkout/' && ! Object.keys( model ).length )
				) {
					const notice = card( caller.page, 'notice' );
					await notice.getByRole( 'button', { name: 'Undo' } ).dispatchEvent( 'click' );
					await expect( notice, label ).toContainText( 'Undone' );
					await Promise.all( places.map( ( { settle } ) => settle() ) );
					model = before;
					expect( await observer.serverQuantities(), label ).toEqual( model );
					counts.undone++;
				}

				for ( const [ index, at ] of places.entries() ) {
					if (
						at.path === '/checkout/' &&
						( ! Object.keys( model ).length || ! at.page.url().includes( at.path ) )
					) {
						await sleep( 500 );
						await visit( at, '/cart/' );
					}
					if ( isPressed && at !== clicker ) {
						at.unheard.add( click.id );
					}
					if ( ! isSameBrowser( index ) ) {
						tools
							.filter( ( { kind } ) => kind !== 'add' || isUndone )
							.forEach( ( { id } ) => at.unheard.add( id ) );
					} else if ( said && ! isPressed ) {
						at.unheard.clear();
					}
					const hasSpokenLast = isPressed
						? at === clicker && ( isSameBrowser( index ) || ! said ) && ! overrules
						: said && isSameBrowser( index );
					if ( hasSpokenLast && ( theme === 'block' || at.path !== '/shop/' ) ) {
						await expect
							.poll( () => shownOn( at ), `${ label }, at ${ index }` )
							.toEqual( model );
					}
				}

				counts.calls += tools.length;
				counts.clicks += Number( Boolean( isPressed ) );
				counts.together += Number( Boolean( isPressed && tools.length ) );
			}
			console.log( counts );
			expect( counts.together ).toBeGreaterThan( STEPS / 10 );
			expect( counts.undone ).toBeGreaterThan( 0 );
			await device.page.context().close();
			await observer.page.context().close();
		} );
	}
}
